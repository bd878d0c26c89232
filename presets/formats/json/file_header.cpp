#include "formats/json/file_header.h"

#include <array>

namespace driftlab {
namespace {

struct FileHeader {
    Q_DECLARE_TR_FUNCTIONS(FileHeader)
};

/// In the order of FileKind.
constexpr auto formats = std::to_array<Choice>({{"driftlab-preset", ""}, {"driftlab-scenario", ""}});

} // namespace

FileKind readHeader(JsonObject& root, std::optional<FileKind> expected)
{
    const auto format = root.take("format");
    if (!format)
        throw Refusal(FileHeader::tr(
            "it has no \"format\", so it is not a Driftlab file. A preset starts with "
            "\"format\": \"driftlab-preset\", \"version\": 3, and a scenario with \"driftlab-scenario\"."));
    const auto kind = static_cast<FileKind>(format->choice(formats));
    if (expected && kind != *expected)
        throw Refusal(kind == FileKind::Scenario
                          ? FileHeader::tr("this is a scenario, but a preset is needed here.")
                          : FileHeader::tr("this is a preset, but a scenario is needed here."));

    const double version = root.require("version").wholeNumber({1, 1e9});
    if (version > formatVersion)
        throw Refusal(
            FileHeader::tr(
                "it is of a newer version (%1) than this Driftlab reads (%2). Update Driftlab to open it.")
                .arg(static_cast<int>(version))
                .arg(formatVersion));
    return kind;
}

Json headerJson(FileKind kind)
{
    return {{"format", formats[static_cast<std::size_t>(kind)].keyword}, {"version", formatVersion}};
}

} // namespace driftlab
