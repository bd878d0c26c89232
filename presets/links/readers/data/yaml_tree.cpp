#include "links/readers/data/yaml_tree.h"

#include "links/readers/game_field.h"

#include <QCoreApplication>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>
#include <utility>

namespace driftlab {
namespace {

struct YamlText {
    Q_DECLARE_TR_FUNCTIONS(YamlText)
};

/// Builds one document's tree. yaml-cpp's own would follow aliases, and keeps no limit on depth.
class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view body, int firstLine, YamlAliases aliases)
        : m_body(body), m_firstLine(firstLine), m_aliases(aliases)
    {
    }

    ValueNode takeRoot() { return std::exchange(m_root, {}); }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        // At a stray comma the parser starts the same empty document for ever.
        if (std::exchange(m_start, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, "a mark is out of place");
        m_anchors.clear();
    }

    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override { add({}); }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        if (m_aliases == YamlAliases::Refused)
            refuseLine(
                m_firstLine + mark.line,
                YamlText::tr("this is a YAML alias, which Unity does not write. Write the value out."));
        add({.text = m_anchors[anchor], .line = m_firstLine + mark.line});
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override
    {
        const auto spelledAt = [&](int start) {
            const std::string_view source =
                m_body.substr(std::min<std::size_t>(start, m_body.size()), value.size());
            return source == value ? source : std::string_view();
        };
        add({.text = value,
             .source = tag == "?" ? spelledAt(mark.pos) : std::string_view(),
             .quoted = tag == "!" ? spelledAt(mark.pos + 1) : std::string_view(),
             .line = m_firstLine + mark.line});
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(ValueNode::Kind::List, mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(ValueNode::Kind::Map, mark, anchor);
    }

private:
    struct Open {
        ValueNode node;
        std::optional<std::string> key; ///< of the member whose value comes next
        YAML::anchor_t anchor = 0;
    };

    void open(ValueNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        if (m_open.size() == deepestGameFile)
            refuseNesting(m_firstLine + mark.line);
        m_open.push_back({{kind}, {}, anchor});
    }

    void close()
    {
        ValueNode node = std::move(m_open.back().node);
        const YAML::anchor_t anchor = m_open.back().anchor;
        m_open.pop_back();
        if (anchor != 0 && !m_open.empty())
            m_anchors[anchor] = m_open.back()
                                    .key.value_or(node.textOf(node.member("id") != nullptr ? "id" : "name"))
                                    .substr(0, 200);
        add(std::move(node));
    }

    void add(ValueNode node)
    {
        if (m_open.empty()) {
            m_root = std::move(node);
            return;
        }
        auto& [parent, key, anchor] = m_open.back();
        if (parent.kind == ValueNode::Kind::Map && !key) {
            key = std::move(node.text);
            return;
        }
        node.key = std::exchange(key, std::nullopt).value_or("");
        parent.children.push_back(std::move(node));
    }

    std::string_view m_body;
    int m_firstLine;
    YamlAliases m_aliases;
    int m_start = -1;                                ///< of the document, in bytes
    std::map<YAML::anchor_t, std::string> m_anchors; ///< the name of what each is on
    std::vector<Open> m_open;
    ValueNode m_root;
};

/// The parser reads a whole run of brackets ahead before it reports the first, so a vast one is stopped here.
void refuseRunawayBrackets(std::string_view body, int line)
{
    constexpr int moreThanAnyText = 2000;
    int depth = 0;
    for (const char character : body) {
        line += character == '\n' ? 1 : 0;
        if (character == ']' || character == '}')
            depth = std::max(depth - 1, 0);
        else if ((character == '[' || character == '{') && ++depth > moreThanAnyText)
            refuseNesting(line);
    }
}

} // namespace

std::vector<ValueNode> parseYaml(std::string_view body, int firstLine, YamlAliases aliases)
{
    refuseRunawayBrackets(body, firstLine);
    TreeBuilder builder(body, firstLine, aliases);
    std::vector<ValueNode> documents;
    try {
        std::istringstream stream{std::string(body)};
        for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
            checkFieldCount(documents.size());
            documents.push_back(builder.takeRoot());
        }
    } catch (const YAML::Exception& error) {
        refuseLine(
            firstLine + std::max(error.mark.line, 0),
            YamlText::tr("this is not YAML (%1).").arg(QString::fromStdString(error.msg.substr(0, 80))));
    }
    return documents;
}

} // namespace driftlab
