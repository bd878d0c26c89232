#include "links/readers/godot/godot_bundle.h"

#include "links/readers/game_field.h"

#include <map>

namespace driftlab {
namespace {

/// A bundle has tables of names and of values. Its `nodes` are a run of whole numbers, most of which are
/// places in those.
class BundleReader {
public:
    explicit BundleReader(const GodotValue& bundle) : m_line(bundle.line)
    {
        std::map<std::string_view, std::vector<GodotValue>> tables;
        for (const GodotValue& entry : bundle.items()) {
            GodotScanner scanner(entry.text, entry.line);
            const std::string_view key = withoutQuotes(scanner.upTo(":"));
            tables[key] = GodotValue{scanner.upTo(""), entry.line}.items();
        }
        m_names = std::move(tables["names"]);
        m_values = std::move(tables["variants"]);
        m_numbers = std::move(tables["nodes"]);
    }

    std::vector<BundledNode> run()
    {
        std::vector<BundledNode> nodes;
        while (m_next < m_numbers.size())
            nodes.push_back(takeNode(nodes));
        for (BundledNode& node : nodes)
            for (auto& [name, value] : node.properties)
                value.isShared = m_users[value.text.data()] > 1;
        return nodes;
    }

private:
    static constexpr std::size_t longestName = 200;
    static constexpr std::size_t longestPath = 1000;

    BundledNode takeNode(std::span<const BundledNode> earlier)
    {
        const int parent = take();
        take(); // its owner
        const int type = take();
        BundledNode node{.name = nameAt(take())};
        if (type != std::numeric_limits<int>::max())
            node.type = nameAt(type);
        if (const int instance = take(); instance >= 0)
            node.instance = at(m_values, instance);
        for (int count = take(); count > 0; --count) {
            std::string name = nameAt(take());
            const GodotValue& value = at(m_values, take());
            node.properties.emplace_back(std::move(name), value);
            m_length += value.text.size();
            ++m_users[value.text.data()];
        }
        for (int groups = take(); groups > 0; --groups)
            take();
        // Many properties may share one long value.
        constexpr std::size_t longestExpansion = 1 << 24;
        m_length += node.instance.text.size();
        if (m_length > longestExpansion)
            refuse();

        // A node within an instance has a path for its parent, and goes under the root.
        const bool isDeep = parent > 0 && std::cmp_less(parent, earlier.size());
        node.path = earlier.empty() ? "."
                    : isDeep        ? earlier[parent].path.substr(0, longestPath) + '/' + node.name
                                    : node.name;
        return node;
    }

    int take()
    {
        if (m_next == m_numbers.size())
            refuse();
        return QByteArrayView(m_numbers[m_next++].text).toInt();
    }

    const GodotValue& at(const std::vector<GodotValue>& table, int number) const
    {
        constexpr unsigned placeBits = (1U << 18) - 1; // the others are flags
        const std::size_t place = static_cast<unsigned>(number) & placeBits;
        if (place >= table.size())
            refuse();
        return table[place];
    }

    std::string nameAt(int number) const
    {
        return std::string(withoutQuotes(at(m_names, number).text).substr(0, longestName));
    }

    [[noreturn]] void refuse() const
    {
        refuseLine(m_line, GodotText::tr("the scene that is embedded here is damaged."));
    }

    int m_line;
    std::vector<GodotValue> m_names;
    std::vector<GodotValue> m_values;
    std::vector<GodotValue> m_numbers;
    std::map<const char*, int> m_users; ///< of each value, by where it starts
    std::size_t m_next = 0;
    std::size_t m_length = 0; ///< of the values so far
};

} // namespace

std::vector<BundledNode> bundledNodesOf(const GodotValue& bundle)
{
    return BundleReader(bundle).run();
}

} // namespace driftlab
