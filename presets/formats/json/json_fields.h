#pragma once

#include "formats/text/names.h"

#include <tuple>

// A record's fields are listed once, and that list both reads and writes it. Each field has a codec: an
// object with `read(JsonNode)` and `write(value)`.
namespace driftlab::codec {

enum class Presence : std::uint8_t {
    IfSet,  ///< written only where it differs from the default
    Always, ///< always written, though a reader does without
    Required,
};

template <typename Owner, typename Value, typename Codec>
struct Field {
    constexpr Field(std::string_view name, Value Owner::* where, Codec how, Presence when = Presence::IfSet)
        : key(name), member(where), codec(std::move(how)), presence(when)
    {
    }

    void read(JsonObject& object, Owner& owner) const
    {
        if (const auto node = presence == Presence::Required ? object.require(key) : object.take(key))
            owner.*member = static_cast<Value>(codec.read(*node));
    }

    void write(Json& object, const Owner& owner) const
    {
        const Value& value = owner.*member;
        if constexpr (requires { value.has_value(); }) {
            if (value.has_value())
                object[std::string(key)] = codec.write(*value);
        } else if (static const Owner defaults; presence != Presence::IfSet || value != defaults.*member) {
            object[std::string(key)] = codec.write(value);
        }
    }

    std::string_view key;
    Value Owner::* member;
    Codec codec;
    Presence presence;
};

/// The fields of a member that share the object of its owner.
template <typename Owner, typename Part, typename Fields>
struct Flattened {
    constexpr Flattened(Part Owner::* where, Fields list) : member(where), fields(std::move(list)) {}

    void read(JsonObject& object, Owner& owner) const { readFields(fields, object, owner.*member); }
    void write(Json& object, const Owner& owner) const { writeFields(fields, object, owner.*member); }

    Part Owner::* member;
    Fields fields;
};

template <typename Owner, typename... Fields>
void readFields(const std::tuple<Fields...>& fields, JsonObject& object, Owner& owner)
{
    std::apply([&](const auto&... field) { (field.read(object, owner), ...); }, fields);
}

template <typename Owner, typename... Fields>
void writeFields(const std::tuple<Fields...>& fields, Json& object, const Owner& owner)
{
    std::apply([&](const auto&... field) { (field.write(object, owner), ...); }, fields);
}

/// Writes a value as the JSON library would.
struct Plain {
    static Json write(const auto& value) { return value; }
};

struct Number : Plain {
    Range valid;

    double read(const JsonNode& node) const { return node.number(valid); }
};

struct Whole : Plain {
    Range valid;

    double read(const JsonNode& node) const { return node.wholeNumber(valid); }
};

struct Flag : Plain {
    static bool read(const JsonNode& node) { return node.flag(); }
};

struct Text : Plain {
    std::size_t mostBytes;

    std::string read(const JsonNode& node) const { return node.text(mostBytes); }
};

constexpr Number number(Range valid)
{
    return {{}, valid};
}
constexpr Whole whole(Range valid)
{
    return {{}, valid};
}
inline constexpr Text shortText{{}, 4096};
inline constexpr Text longText{{}, 1'000'000};

/// [x, y] or [x, y, z]. What lives on the ship's plane may give a z only of 0.
template <typename Vec>
struct Vector {
    Range axis;
    double greatestLength = infinity;

    Vec read(const JsonNode& node) const
    {
        if (!node.json().is_array() || node.json().size() < 2 || node.json().size() > 3)
            node.refuseType(JsonNode::tr("[x, y] or [x, y, z]"));
        Vec3 vector(0.0);
        for (std::size_t index = 0; index < node.json().size(); ++index)
            vector[static_cast<glm::length_t>(index)] = node.item(index).number(axis);
        if (Vec::length() == 2 && vector.z != 0)
            node.refuse(JsonNode::tr("this lies on the ship's plane, so its z must be 0."));
        if (glm::length(vector) > greatestLength)
            node.refuse(JsonNode::tr("the speed is over the limit of %1.").arg(greatestLength, 0, 'f', 0));
        return Vec(vector);
    }

    static Json write(Vec2 vector) { return {vector.x, vector.y}; }
    static Json write(Vec3 vector)
    {
        return vector.z == 0 ? write(planar(vector)) : Json{vector.x, vector.y, vector.z};
    }
};

struct IdText {
    static Id read(const JsonNode& node) { return readId(shortText.read(node), node); }
    static Json write(const Id& id) { return id.text(); }
};

struct Keyword {
    std::span<const Choice> choices;

    std::size_t read(const JsonNode& node) const { return node.choice(choices); }
    Json write(auto value) const { return choices[static_cast<std::size_t>(value)].keyword; }
};

template <typename Owner, typename Fields>
struct Record {
    Fields fields;
    void (*check)(const JsonNode&, const Owner&) = nullptr; ///< for what spans several fields

    Owner read(const JsonNode& node) const
    {
        JsonObject object(node);
        Owner owner;
        readFields(fields, object, owner);
        object.refuseUnknownKeys();
        if (check != nullptr)
            check(node, owner);
        return owner;
    }

    Json write(const Owner& owner) const
    {
        Json object = Json::object();
        writeFields(fields, object, owner);
        return object;
    }
};

template <typename Owner, typename Fields>
constexpr Record<Owner, Fields> record(Fields fields, void (*check)(const JsonNode&, const Owner&) = nullptr)
{
    return {fields, check};
}

template <typename Codec>
struct List {
    constexpr explicit List(Codec each) : item(std::move(each)) {}

    auto read(const JsonNode& node) const
    {
        std::vector<decltype(item.read(node))> values;
        for (std::size_t index = 0, size = node.listSize(); index < size; ++index)
            values.push_back(item.read(node.item(index)));
        return values;
    }

    Json write(const auto& values) const
    {
        Json list = Json::array();
        for (const auto& value : values)
            list.push_back(item.write(value));
        return list;
    }

    Codec item;
};

} // namespace driftlab::codec
