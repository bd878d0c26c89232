#include "formats/json/json.h"

#include "formats/json/json_syntax.h"
#include "formats/refusal.h"
#include "formats/text/wording.h"
#include "model/limits.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

constexpr std::size_t deepestNesting = 32;

constexpr std::size_t mostValues = 8'000'000;

/// Reads a document without keeping it, and refuses what the library would accept or choke on.
class Guard final : public nlohmann::json_sax<Json> {
    Q_DECLARE_TR_FUNCTIONS(JsonGuard)

public:
    explicit Guard(std::string_view text) : m_text(text) {}

    bool null() override { return countValue(); }
    bool boolean(bool /*value*/) override { return countValue(); }
    bool number_integer(number_integer_t /*value*/) override { return countValue(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return countValue(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return countValue(); }
    bool string(string_t& /*value*/) override { return countValue(); }
    bool binary(binary_t& /*value*/) override { return countValue(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& spelled) override
    {
        std::vector<std::string>& keys = m_levels[m_depth].keys;
        std::string key = lowerCase(spelled);
        if (std::ranges::find(keys, key) != keys.end())
            refuse(m_depth, tr("the key %1 is given twice. Keep one.").arg(inQuotes(spelled)));
        if (const std::size_t most = m_levels[m_depth].mostKeys; keys.size() == most)
            refuse(m_depth, tr("there are more than the limit of %1 keys in one object.").arg(most));
        keys.push_back(std::move(key));
        return true;
    }

    bool parse_error(std::size_t position, const std::string& lastToken,
                     const nlohmann::detail::exception& error) override
    {
        throw Refusal(explain({position, lastToken, error.what()}, m_text));
    }

private:
    struct Level {
        std::vector<std::string> keys;
        std::size_t items = 0;
        std::size_t mostItems = mostValues;
        std::size_t mostKeys = limits::keysInAnObject;
    };

    bool countValue()
    {
        if (++m_values > mostValues)
            throw Refusal(tr("it holds more than the limit of %1 values.").arg(mostValues));
        Level& level = m_levels[m_depth];
        if (++level.items > level.mostItems)
            refuse(m_depth, tr("there are more than the limit of %1.").arg(level.mostItems));
        return true;
    }

    bool open()
    {
        countValue();
        if (m_depth == deepestNesting)
            refuse(2, tr("brackets are nested deeper than the limit of %1.").arg(deepestNesting));
        Level& level = m_levels[++m_depth];
        level.keys.clear();
        level.items = 0;
        level.mostItems = mostValues;
        level.mostKeys = limits::keysInAnObject;
        if (m_depth == 2 && !m_levels[1].keys.empty()) {
            const std::string& key = m_levels[1].keys.back();
            level.mostItems = key == "script" ? limits::scriptEntries : limits::targets;
            if (key == "ships" || key == "weapons" ||
                key == "effects") { // a preset's are objects, and a scenario's a list
                level.mostKeys = limits::definitions;
                level.mostItems = limits::ships;
            }
        }
        return true;
    }

    bool close()
    {
        --m_depth;
        return true;
    }

    /// Names the container that is open at `depth`.
    [[noreturn]] void refuse(std::size_t depth, const QString& cause) const
    {
        std::string path;
        for (const Level& level : std::span(m_levels).subspan(1, depth - 1)) {
            if (level.keys.empty())
                path += '[' + std::to_string(level.items - 1) + ']';
            else
                path += (path.empty() ? "" : ".") + level.keys.back();
        }
        throw path.empty() ? Refusal(cause) : Refusal(cause).about(inQuotes(path));
    }

    std::string_view m_text;
    std::array<Level, deepestNesting + 1> m_levels; ///< level 0 holds the document itself
    std::size_t m_depth = 0;
    std::size_t m_values = 0;
};

} // namespace

Json parseJson(std::string_view text)
{
    Guard guard(text);
    Json::sax_parse(text, &guard);
    return Json::parse(text);
}

} // namespace driftlab
