#include "links/readers/scripts/script_values.h"

#include <QCoreApplication>
#include <pugixml.hpp>

namespace driftlab {
namespace {

/// Parses a copy of the text in place, so that where a value lies in the copy is where it lies in the text.
class XmlWalk {
public:
    explicit XmlWalk(std::string_view text) : m_text(text), m_copy(text)
    {
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
            m_lineEnds.push_back(at);
    }

    ValueNode run()
    {
        checkFieldCount(static_cast<std::size_t>(std::ranges::count(m_text, '<')) / 2);
        pugi::xml_document document;
        const pugi::xml_parse_result result = document.load_buffer_inplace(
            m_copy.data(), m_copy.size(), pugi::parse_escapes | pugi::parse_trim_pcdata, pugi::encoding_utf8);
        if (!result)
            refuseLine(lineAt(static_cast<std::size_t>(result.offset)),
                       QCoreApplication::translate("XmlText", "this is not XML (%1).")
                           .arg(QLatin1String(result.description())));
        ValueNode root{.kind = ValueNode::Kind::Map};
        root.children.push_back(treeOf(document.document_element(), 1));
        return root;
    }

private:
    int lineAt(std::size_t offset) const
    {
        return static_cast<int>(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin()) + 1;
    }

    ValueNode scalar(const char* key, std::string_view value) const
    {
        if (value.empty())
            return {.key = key};
        const auto offset = static_cast<std::size_t>(value.data() - m_copy.data());
        const std::string_view source = m_text.substr(offset, value.size());
        return {.key = key,
                .text = std::string(value),
                .source = source == value ? source : std::string_view(),
                .line = lineAt(offset)};
    }

    /// The text of an element that holds more than text is a member with the element's own name.
    ValueNode treeOf(const pugi::xml_node& element, std::size_t depth) const
    {
        if (depth > deepestGameFile)
            refuseNesting(lineAt(static_cast<std::size_t>(element.offset_debug())));
        ValueNode node{.kind = ValueNode::Kind::Map, .key = element.name()};
        for (const pugi::xml_attribute& attribute : element.attributes())
            node.children.push_back(scalar(attribute.name(), attribute.value()));
        for (const pugi::xml_node& child : element.children())
            if (child.type() == pugi::node_element)
                node.children.push_back(treeOf(child, depth + 1));
        ValueNode text = scalar(element.name(), element.child_value());
        if (node.children.empty())
            return text;
        if (!text.text.empty())
            node.children.push_back(std::move(text));
        gatherRepeatedKeys(node);
        return node;
    }

    std::string_view m_text;
    std::string m_copy;
    std::vector<std::size_t> m_lineEnds;
};

} // namespace

GameReading readXml(std::string_view text)
{
    return readingOfData(XmlWalk(text).run(), text);
}

} // namespace driftlab
