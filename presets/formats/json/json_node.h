#pragma once

#include "formats/json/json.h"
#include "formats/refusal.h"
#include "math/range.h"
#include "model/translatable.h"

#include <QCoreApplication>

#include <optional>
#include <span>

namespace driftlab {

/// A value in a document, which knows the way to itself so that a refusal can name it.
/// The document and the nodes above it must outlive it.
class JsonNode {
    Q_DECLARE_TR_FUNCTIONS(JsonNode)

public:
    /// `name` stands for the value in refusals; a file's root has none.
    explicit JsonNode(const Json& value, std::string_view name = {}) : m_value(&value), m_key(name) {}

    const Json& json() const { return *m_value; }
    JsonNode member(std::string_view key, const Json& value) const { return {value, this, key, 0}; }
    JsonNode item(std::size_t index) const { return {(*m_value)[index], this, {}, index}; }

    // Each of these refuses a value of another type.
    double number(Range valid) const;
    double wholeNumber(Range valid) const;
    bool flag() const;
    const std::string& text(std::size_t mostBytes) const;
    std::size_t choice(std::span<const Choice> choices) const;
    std::size_t listSize() const;
    /// For an object whose keys are the designer's own. `example` shows how one looks.
    const Json::object_t& members(const QString& example) const;

    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuseType(const QString& expected) const;

private:
    JsonNode(const Json& value, const JsonNode* parent, std::string_view key, std::size_t index)
        : m_value(&value), m_parent(parent), m_key(key), m_index(index)
    {
    }

    QString path() const;
    QString description() const;

    const Json* m_value;
    const JsonNode* m_parent = nullptr;
    std::string_view m_key;
    std::size_t m_index = 0;
};

/// Hands out an object's members by key, in any letter case, and refuses those that nobody asked for.
class JsonObject {
    Q_DECLARE_TR_FUNCTIONS(JsonObject)

public:
    explicit JsonObject(const JsonNode& node);

    /// `key` is in lower case, and outlives this object.
    std::optional<JsonNode> take(std::string_view key);
    JsonNode require(std::string_view key);

    /// `elsewhere` are keys that belong in other objects, to suggest if one of them is nearer.
    void refuseUnknownKeys(std::span<const std::string_view> elsewhere = {}) const;

private:
    const JsonNode* m_node;
    std::vector<std::string_view> m_known;
    std::size_t m_taken = 0;
};

} // namespace driftlab
