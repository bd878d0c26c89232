#include "import/row_links.h"

#include "formats/text/wording.h"
#include "links/godot/godot_project.h"
#include "model/editing/new_definitions.h"

namespace driftlab {
namespace {

struct RowLinkText {
    Q_DECLARE_TR_FUNCTIONS(RowLinkText)
};

/// One sheet may hold several kinds, so a gun's mapping serves the others where they have the same thing.
std::optional<Link> mappingFor(Link mapping, const WeaponDefinition& weapon)
{
    std::string name(mapping.parameter.spec().name());
    if (kindMapped(mapping) == WeaponKind::Gun && weapon.kind == WeaponKind::Missile && name == "fire_rate") {
        name = "interval";
        mapping.reciprocal = !mapping.reciprocal;
        mapping.scale = 1 / mapping.scale;
    }
    const ParameterSpec* spec =
        findParameter(std::string(weapon.group()) + '.' +
                      (name == "muzzle_velocity" && weapon.kind == WeaponKind::Missile ? "speed" : name));
    if (spec == nullptr || (kindMapped(mapping) != weapon.kind && kindMapped(mapping) != WeaponKind::Gun))
        return std::nullopt;
    mapping.parameter = Key(*spec, weapon.id);
    return mapping;
}

void addRemarks(RowRemarks& remarks, const Link& link, const GameField& field, MergeAction action,
                const QString& absurdity)
{
    const QString number = QString::fromStdString(numberText(field.value));
    const QString key = inQuotes(link.parameter.spec().key);
    if (action == MergeAction::Reject)
        remarks.warnings += RowLinkText::tr("%1 is %2, which is out of range for %3, and is not taken.")
                                .arg(inQuotes(field.name), number, key);
    else if (!absurdity.isEmpty())
        remarks.warnings += absurdity;
    if (action == MergeAction::Conflict)
        remarks.warnings += RowLinkText::tr("%1 is now %2, but you have changed %3 too. Yours stays.")
                                .arg(inQuotes(field.name), number, key);
    if (action == MergeAction::Conflict || action == MergeAction::Keep)
        remarks.kept.push_back(link.parameter.text());
}

} // namespace

WeaponKind kindMapped(const Link& mapping)
{
    return static_cast<WeaponKind>(
        std::ranges::find(weaponKinds, mapping.parameter.spec().group(), &Choice::keyword) -
        weaponKinds.begin());
}

bool isOfAWeapon(const Link& mapping, const SourceRow& row)
{
    return mapping.parameter.spec().scope() == Scope::Weapon && row.field(mapping.field) != nullptr;
}

RowLinker::RowLinker(Preset& preset, const Import& import)
    : m_preset(&preset), m_import(&import), m_formerLinks(preset.links.size()), m_origins(m_formerLinks)
{
    for (std::size_t place = 0; const Link& link : preset.links)
        m_places[link.parameter] = place++;
}

void RowLinker::linkShip(const Target& ship)
{
    std::map<Key, Link> mappings;
    for (Link mapping : m_import->map) {
        mapping.parameter = mapping.parameter.ownedBy(ship.id);
        if (mapping.parameter.spec().scope() == Scope::Ship && ship.row->field(mapping.field) != nullptr)
            mappings.emplace(mapping.parameter, mapping);
    }
    Parameters& parameters = m_preset->parameters;
    const Parameters untouched{.ships = {newShip(parameters, ship.id, {})}};
    for (const auto& [key, mapping] : mappings)
        link(mapping, ship, untouched);

    // A body's drag brings its engine's law, and limits the speed unless the row has a limit of its own.
    const auto drag = mappings.find(Key("ship.drag", ship.id));
    if (!ship.isNew || drag == mappings.end())
        return;
    const GameField& field = *ship.row->field(drag->second.field);
    if (const std::optional<DragLaw> law = dragLawOf(field))
        Key("ship.drag_law", ship.id).set(parameters, static_cast<double>(*law));
    const bool isLimited = mappings.contains(Key("ship.max_speed", ship.id)) ||
                           field.value + withDefaultDampOf(field, drag->second).offset == 0;
    Key("ship.limit_speed", ship.id).set(parameters, isLimited ? 1 : 0);
}

void RowLinker::linkWeapon(const Target& weapon)
{
    const auto place = m_preset->parameters.findWeapon(weapon.id);
    if (!place)
        return;
    const WeaponDefinition fresh = newWeapon(m_preset->parameters.weapons[*place].kind, weapon.id, {});
    std::map<Key, Link> mappings;
    for (const Link& mapping : m_import->map) {
        if (!isOfAWeapon(mapping, *weapon.row))
            continue;
        const bool isOfItsKind = kindMapped(mapping) == fresh.kind;
        if (const auto own = mappingFor(mapping, fresh);
            own && (isOfItsKind || (m_import->isOfWeapons && !mappings.contains(own->parameter))))
            mappings.insert_or_assign(own->parameter, *own);
    }
    const Parameters untouched{.weapons = {fresh}};
    for (const auto& [key, mapping] : mappings)
        link(mapping, weapon, untouched);
}

void RowLinker::link(const Link& mapping, const Target& target, const Parameters& untouched)
{
    const SourceRow& row = *target.row;
    const GameField& field = *row.field(mapping.field);
    Link link = withDefaultDampOf(field, mapping);
    link.file = row.file;
    link.field = field.address;
    link.row = row.isWholeFile ? field.owner : labelOf(row.record);
    link.sheet = m_import->sheet;

    add(link, {&field, row.kind, target.place},
        target.isNew ? std::nullopt : std::optional(link.parameter.get(untouched)));
}

void RowLinker::link(const Key& key, const FoundValue& found, const Target& target,
                     std::optional<double> untouched)
{
    Link link = found.link.value_or(Link());
    link.parameter = key;
    add(link, {found.field, found.kind, target.place, true}, untouched);
}

void RowLinker::add(const Link& link, const Origin& origin, std::optional<double> untouched)
{
    std::vector<Link>& links = m_preset->links;
    const auto [place, isFirst] = m_places.try_emplace(link.parameter, links.size());
    if (!isFirst)
        links[place->second] = withBaseOf(links[place->second], link, m_preset->parameters);
    else
        links.push_back(untouched ? withBaseAt(*untouched, link, m_preset->parameters) : link);
    m_origins.resize(links.size());
    m_origins[place->second] = origin;
}

const Link* RowLinker::linkOf(const Key& key) const
{
    return m_places.contains(key) ? &m_preset->links[m_places.at(key)] : nullptr;
}

void RowLinker::unlink(const Key& key)
{
    if (const auto place = m_places.extract(key))
        m_origins[place.mapped()] = {.isDropped = true};
}

KeySet RowLinker::keysFromAFolder(const Id& owner) const
{
    KeySet keys;
    for (const Link& link : std::span(m_preset->links).first(m_formerLinks))
        if (link.line > 0 && link.parameter.owner() == owner)
            keys.insert(link.parameter);
    return keys;
}

void RowLinker::setKeepingLinks(const Key& key, double value)
{
    Parameters& parameters = m_preset->parameters;
    std::vector<const Link*> resting;
    for (const Link& link : m_preset->links)
        if (restsOnAnother(link) && link.parameter.owner() == key.owner() && !needsPush(link, parameters))
            resting.push_back(&link);
    key.set(parameters, value);
    for (const Link* link : resting)
        if (const double held = parameterFrom(*link, link->pulled.value_or(0), parameters);
            link->parameter.spec().accepts(held))
            link->parameter.set(parameters, held);
}

std::map<std::size_t, RowRemarks> RowLinker::merge(bool overwrites)
{
    std::vector<std::optional<FileNumber>> numbers(m_origins.size());
    for (std::size_t index = 0; index < numbers.size(); ++index)
        if (const Origin& origin = m_origins[index]; origin.field != nullptr)
            numbers[index] = {origin.field->value, origin.kind};
    const std::vector<MergedLink> merged = mergeLinks(*m_preset, numbers, {.overwrites = overwrites});

    std::map<std::size_t, RowRemarks> remarks;
    for (std::size_t index = 0; Link& link : std::exchange(m_preset->links, {})) {
        const MergeAction action = merged[index].action;
        if (const Origin& origin = m_origins[index]; origin.field != nullptr)
            addRemarks(remarks[origin.row], link, *origin.field, action,
                       origin.isAudited ? QString() : absurdityOf(link.parameter, m_preset->parameters));
        if (!m_origins[index].isDropped && (index < m_formerLinks || action != MergeAction::Reject))
            m_preset->links.push_back(std::move(link));
        ++index;
    }
    return remarks;
}

} // namespace driftlab
