#include "support/files/field_rules.h"

namespace driftlab::testing {
namespace {

bool standsWhereItSays(const GameField& field, std::string_view text)
{
    const char mark = field.style.decimalMark == 0 ? '.' : field.style.decimalMark;
    const auto number = readNumberLiteral(text.substr(field.offset, field.length), mark, true);
    return number && number->value == field.value;
}

} // namespace

bool keepsTheFieldRules(const FieldReader& read, std::string_view text)
{
    GameFields before;
    try {
        before = read(text).fields;
    } catch (const Refusal&) {
        return true;
    }
    if (!std::ranges::all_of(before,
                             [text](const GameField& field) { return standsWhereItSays(field, text); }))
        return false;
    if (before.empty())
        return true;

    const std::size_t chosen = text.size() % before.size();
    GameField& field = before[chosen];
    field.value = field.wholeness != Wholeness::Unknown || !canSpell(field, 7.25) ? 7 : 7.25;
    std::string changed(text);
    changed.replace(field.offset, field.length, spell(field, field.value));
    const auto reading = [](const GameField& each) { return std::tie(each.address, each.value); };
    try {
        return std::ranges::equal(read(changed).fields, before, {}, reading, reading);
    } catch (const AmbiguousSheet&) { // the old number may have been the only clue to the sheet's layout
        return true;
    }
}

std::vector<FieldReader> fieldReaders()
{
    return {readUnity,    readGodot,   [](std::string_view text) { return readCsv(text); },
            readGdScript, readCSharp,  readLua,
            readJson,     readYaml,    readXml,
            readIni,      readIndented};
}

} // namespace driftlab::testing
