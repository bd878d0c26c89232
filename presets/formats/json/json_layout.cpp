#include "formats/json/json.h"

#include "formats/text/wording.h"

namespace driftlab {
namespace {

void append(std::string& text, const Json& value, int depth, int spreadLevels)
{
    if (value.is_number_float()) {
        text += numberText(value.get<double>());
        return;
    }
    if (value.is_primitive() || value.empty()) {
        text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }

    const auto gap = [&](int level) -> std::string {
        if (depth < spreadLevels)
            return '\n' + std::string(2 * static_cast<std::size_t>(level), ' ');
        return value.is_object() ? " " : "";
    };
    text += value.is_object() ? '{' : '[';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin())
            text += depth >= spreadLevels && value.is_array() ? ", " : ",";
        text += gap(depth + 1);
        if (value.is_object())
            text += Json(item.key()).dump() + ": ";
        append(text, *item, depth + 1,
               value.is_array() ? std::min(spreadLevels, std::max(depth + 1, 2)) : spreadLevels);
    }
    text += gap(depth) + (value.is_object() ? '}' : ']');
}

} // namespace

std::string layOutJson(const Json& document, Layout layout)
{
    std::string text;
    append(text, document, 0, layout == Layout::TwoLevels ? 2 : std::numeric_limits<int>::max());
    return text + '\n';
}

} // namespace driftlab
