#pragma once

#include "analysis/duels/duel_cache.h"
#include "analysis/duels/source_digest.h"

#include <QString>

namespace driftlab {

/// Keeps each matchup's outcomes in a small file of its own. Several programs may fill one folder at once,
/// and folders may be merged by copying. A file that is damaged, or is from a build of other source code,
/// counts as missing.
class DuelFolder : public DuelStore {
public:
    /// Makes the folder if need be. Throws Refusal, as save() does.
    explicit DuelFolder(const QString& path, QByteArray build = sourceDigest());

    DuelOutcomes load(std::uint64_t fingerprint) const override;
    void save(std::uint64_t fingerprint, const DuelOutcomes& outcomes) const override;

private:
    QByteArray checksumOf(std::uint64_t fingerprint, const QByteArray& outcomes) const;
    QString pathOf(std::uint64_t fingerprint) const;

    QString m_folder;
    QByteArray m_build;
};

} // namespace driftlab
