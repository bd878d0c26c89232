#pragma once

#include "analysis/duels/matrix.h"
#include "cli/answers/analysis_arguments.h"
#include "formats/duel_folder.h"
#include "text/verdict_text.h"

// What the commands that fly duels have in common. Everything that reads throws Refusal.
namespace driftlab::cli {

/// Those that a command does not offer stay unset.
struct DuelArguments {
    DuelTerms terms(const Cast& cast) const;
    Lineup lineup(const Parameters& preset) const;

    std::optional<std::string> ships;
    std::optional<std::string> tag;
    bool atEqualCost = false;
    std::optional<std::string> within;
    std::optional<std::string> seed;
    std::optional<std::string> pilots;
    std::optional<std::string> threads;
    std::optional<std::string> cacheFolder;
};

/// The cache, on the folder that was asked for if one was.
class OpenCache {
public:
    explicit OpenCache(const DuelArguments& arguments)
        : m_folder(arguments.cacheFolder
                       ? std::make_unique<DuelFolder>(QString::fromStdString(*arguments.cacheFolder))
                       : nullptr),
          m_cache(m_folder.get())
    {
    }

    DuelCache& duels() { return m_cache; }

private:
    std::unique_ptr<DuelFolder> m_folder;
    DuelCache m_cache;
};

/// Its place in the preset.
std::uint32_t shipArgument(const std::string& text, const Parameters& preset, const char* option);

/// The tag that `--tag` names. Empty if it was not given.
Id tagArgument(const std::optional<std::string>& text, const Parameters& preset);

/// The two parts of an option's value about a `mark`. `form` shows how it should look.
std::array<QString, 2> twoPartsOf(const std::string& text, QChar mark, const char* option, const char* form);

/// By place in the lineup. They stand for the ships' names in what a command prints.
QStringList idsIn(const Lineup& lineup);

/// Such as "38% (95%: 33% to 43%)".
QString describe(const DuelScore& score);

/// After an empty line, one to a line.
void printSentences(const Console& console, const QStringList& sentences);

inline Json intervalJson(Range interval)
{
    return {interval.low, interval.high};
}

} // namespace driftlab::cli
