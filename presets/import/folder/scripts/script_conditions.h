#pragma once

#include <QStringList>

#include <functional>
#include <optional>

namespace driftlab {

/// The value of a field, or of an enum's constant such as "Kind.Ram". Nothing if it is not known.
using NameLookup = std::function<std::optional<double>(const QString&)>;

/// Of a lone literal or name. True is 1.
std::optional<double> constantIn(const QStringList& tokens, const NameLookup& lookup);

/// Nothing unless what is known settles it.
std::optional<bool> truthOf(const QStringList& condition, const NameLookup& lookup);

} // namespace driftlab
