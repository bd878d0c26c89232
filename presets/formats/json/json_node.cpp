#include "formats/json/json_node.h"

#include "formats/text/wording.h"

#include <QRegularExpression>

#include <cmath>

namespace driftlab {
namespace {

QString digits(double value)
{
    return QString::fromStdString(numberText(value));
}

bool isSpellingOf(std::string_view spelled, std::string_view key)
{
    return spelled.size() == key.size() && lowerCase(spelled) == key;
}

} // namespace

double JsonNode::number(Range valid) const
{
    if (!m_value->is_number()) {
        static const QRegularExpression numeral(QStringLiteral(R"(^\s*[-+]?[\d.,]+\s*$)"));
        if (m_value->is_string() &&
            numeral.match(QString::fromStdString(m_value->get<std::string>())).hasMatch())
            refuse(tr("%1 is not a number. Write it without quotes, with a point for decimals and no "
                      "separator for thousands.")
                       .arg(description()));
        refuseType(tr("a number"));
    }
    const auto value = m_value->get<double>();
    if (!valid.contains(value))
        refuse(tr("%1 is out of range. It must be from %2 to %3.")
                   .arg(digits(value), digits(valid.low), digits(valid.high)));
    return value;
}

double JsonNode::wholeNumber(Range valid) const
{
    const double value = number(valid);
    if (value != std::floor(value))
        refuseType(tr("a whole number"));
    return value;
}

bool JsonNode::flag() const
{
    if (!m_value->is_boolean())
        refuseType(tr("true or false"));
    return m_value->get<bool>();
}

const std::string& JsonNode::text(std::size_t mostBytes) const
{
    if (!m_value->is_string())
        refuseType(tr("text in double quotes"));
    const auto& text = m_value->get_ref<const std::string&>();
    if (text.size() > mostBytes)
        refuse(tr("the text is longer than the limit of %1 bytes.").arg(mostBytes));
    return text;
}

std::size_t JsonNode::choice(std::span<const Choice> choices) const
{
    for (std::size_t index = 0; index < choices.size() && m_value->is_string(); ++index)
        if (isSpellingOf(m_value->get_ref<const std::string&>(), choices[index].keyword))
            return index;
    QStringList keywords;
    for (const Choice& choice : choices)
        keywords += inQuotes(choice.keyword);
    refuseType(tr("one of %1").arg(keywords.join(QStringLiteral(", "))));
}

std::size_t JsonNode::listSize() const
{
    if (!m_value->is_array())
        refuseType(tr("a list in [ ]"));
    return m_value->size();
}

const Json::object_t& JsonNode::members(const QString& example) const
{
    if (!m_value->is_object())
        refuseType(tr("an object such as %1").arg(example));
    return m_value->get_ref<const Json::object_t&>();
}

void JsonNode::refuse(const QString& cause) const
{
    const QString where = path();
    throw where.isEmpty() ? Refusal(cause) : Refusal(cause).about(where);
}

void JsonNode::refuseType(const QString& expected) const
{
    refuse(tr("expected %1, but found %2.").arg(expected, description()));
}

QString JsonNode::path() const
{
    QString key = QString::fromStdString(std::string(m_key));
    if (m_parent == nullptr)
        return key;
    const QString above = m_parent->path();
    if (m_parent->json().is_array())
        return above + u'[' + QString::number(m_index) + u']';
    return above.isEmpty() ? key : above + u'.' + key;
}

QString JsonNode::description() const
{
    if (m_value->is_string())
        return tr("the text %1").arg(inQuotes(m_value->get_ref<const std::string&>()));
    if (m_value->is_array())
        return tr("a list of %1").arg(m_value->size());
    return m_value->is_object() ? tr("an object") : QString::fromStdString(m_value->dump());
}

JsonObject::JsonObject(const JsonNode& node) : m_node(&node)
{
    if (!node.json().is_object())
        node.refuseType(tr("an object in { }"));
    m_known.reserve(16);
}

std::optional<JsonNode> JsonObject::take(std::string_view key)
{
    m_known.push_back(key);
    for (const auto& [spelled, value] : m_node->json().get_ref<const Json::object_t&>()) {
        if (isSpellingOf(spelled, key)) {
            ++m_taken;
            return m_node->member(key, value);
        }
    }
    return std::nullopt;
}

JsonNode JsonObject::require(std::string_view key)
{
    const auto member = take(key);
    if (!member)
        m_node->refuse(tr("the key %1 is missing.").arg(inQuotes(key)));
    return *member;
}

void JsonObject::refuseUnknownKeys(std::span<const std::string_view> elsewhere) const
{
    if (m_taken == m_node->json().size())
        return;
    const auto& members = m_node->json().get_ref<const Json::object_t&>();
    const std::string& spelled =
        std::ranges::find_if(members, [this](const auto& member) {
            return std::ranges::find(m_known, lowerCase(member.first)) == m_known.end();
        })->first;

    const auto here = nearest(spelled, m_known);
    const auto there = nearest(spelled, elsewhere);
    constexpr std::size_t slip = 2; // edits; a key of another object is suggested only if it is this close
    if (there && editsTo(*there, spelled) <= slip &&
        (!here || editsTo(*there, spelled) < editsTo(*here, spelled))) {
        const std::size_t dot = there->find('.');
        m_node->refuse(
            tr("unknown key %1. Did you mean %2, inside %3?")
                .arg(inQuotes(spelled), inQuotes(there->substr(dot + 1)), inQuotes(there->substr(0, dot))));
    }
    if (here)
        m_node->refuse(tr("unknown key %1. Did you mean %2?").arg(inQuotes(spelled), inQuotes(*here)));
    QStringList known;
    std::ranges::transform(m_known, std::back_inserter(known), inQuotes);
    m_node->refuse(
        tr("unknown key %1. The keys here are %2.").arg(inQuotes(spelled), known.join(QStringLiteral(", "))));
}

} // namespace driftlab
