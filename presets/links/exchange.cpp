#include "links/exchange.h"

#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "links/godot/godot_overrides.h"
#include "links/godot/godot_project.h"
#include "links/readers/stored_angles.h"
#include "model/variants.h"

#include <QDir>

namespace driftlab {
namespace {

struct ExchangeText {
    Q_DECLARE_TR_FUNCTIONS(ExchangeText)
};

QString spelled(double number)
{
    return std::isfinite(number) ? QString::fromStdString(numberText(number)) : QStringLiteral("∞");
}

/// A link's field, in its file.
struct LinkedField {
    QString say(const QString& cause) const
    {
        const QString name =
            field->owner.empty()
                ? inQuotes(field->name)
                : ExchangeText::tr("%1 of %2").arg(inQuotes(field->name), inQuotes(field->owner));
        return Refusal(ExchangeText::tr("line %1, %2: %3").arg(QString::number(field->line), name, cause))
            .about(QDir::toNativeSeparators(file->path()))
            .message();
    }

    [[noreturn]] void refuse(const QString& cause) const { throw Refusal(say(cause)); }

    GameFile* file = nullptr;
    const GameField* field = nullptr;     ///< null if it is missing, or one of the inputs is
    std::vector<const GameField*> inputs; ///< of its link's formula
};

/// The numbers that a push writes.
using Written = std::map<const GameField*, double>;

double numberIn(const GameField* field, std::optional<double> pulled, const Written& written)
{
    return written.contains(field) ? written.at(field) : valueNear(pulled, *field);
}

/// The link with the inputs that the files hold, or will hold.
Link withInputsOf(const LinkedField& linked, Link link, const Written& written = {})
{
    for (std::size_t index = 0; index < linked.inputs.size(); ++index)
        link.inputs[index].pulled = numberIn(linked.inputs[index], link.inputs[index].pulled, written);
    return link;
}

/// By link. Each that is found gets its field's present address and row.
std::vector<LinkedField> findFields(std::span<Link> links, const std::optional<KeySet>& only,
                                    GameFiles& files, QStringList& warnings)
{
    constexpr qsizetype mostWarnings = 20;
    std::vector<LinkedField> found;
    for (Link& link : links) {
        LinkedField& each = found.emplace_back();
        if (only && !only->contains(link.parameter))
            continue;
        each.file = &files.named(link.file);
        try {
            for (const LinkInput& input : link.inputs)
                each.inputs.push_back(
                    &files.named(input.file).fieldOf({link.parameter, input.file, input.field}));
            each.field = &each.file->fieldOf(link);
            link.line = link.line == 0 ? 0 : each.field->line;
            link.field = each.field->address;
            link.row = each.field->owner;
        } catch (const MissingField& missing) {
            if (warnings.size() < mostWarnings)
                warnings += missing.message();
        }
    }
    if (!warnings.isEmpty() && std::ranges::none_of(found, &LinkedField::field))
        throw Refusal(warnings.join(u'\n'));
    return found;
}

/// Refuses a number that the preset cannot take.
std::vector<MergedLink> mergeFields(Preset& preset, std::span<const LinkedField> found,
                                    const MergeRules& rules)
{
    std::vector<std::optional<FileNumber>> numbers(found.size());
    for (std::size_t index = 0; index < found.size(); ++index)
        if (const auto& [file, field, inputs] = found[index]; field != nullptr)
            numbers[index] = {valueNear(preset.links[index].pulled, *field), file->kind()};
    std::vector<MergedLink> merged = mergeLinks(preset, numbers, rules);

    const auto rejected = std::ranges::find(merged, MergeAction::Reject, &MergedLink::action);
    if (rejected == merged.end())
        return merged;
    const Link& link = preset.links[rejected - merged.begin()];
    const Range valid = link.parameter.spec().valid;
    found[rejected - merged.begin()].refuse(
        ExchangeText::tr("it makes %1 %2, which that cannot be. Its range is %3 to %4.")
            .arg(inQuotes(link.parameter.text()),
                 spelled(parameterFrom(link, rejected->theirs, preset.parameters)), spelled(valid.low),
                 spelled(valid.high)));
}

/// For a link whose number has changed in its file.
QString newsOf(const Link& link, const MergedLink& merged)
{
    return link.pulled ? ExchangeText::tr("it has changed from %1 to %2 since the last pull.")
                             .arg(spelled(*link.pulled), spelled(merged.theirs))
                       : ExchangeText::tr("it has never been pulled.");
}

void checkCanHold(const LinkedField& linked, double number, QStringList& warnings)
{
    constexpr double greatestInteger = 2'147'483'647;
    const GameField& field = *linked.field;
    if (!std::isfinite(number))
        linked.refuse(
            ExchangeText::tr("the preset's value has no finite counterpart here. Nothing was written."));
    if (!canSpell(field, number))
        linked.refuse(
            ExchangeText::tr("the sheet has no decimals to show how to write %1. Link it again, and "
                             "say which decimal mark it has.")
                .arg(spelled(number)));
    const bool isWhole = number == std::floor(number) && std::abs(number) <= greatestInteger;
    if (field.wholeness == Wholeness::IsInteger && !isWhole)
        linked.refuse(ExchangeText::tr("it is declared as an integer, and cannot hold %1. Round the value, "
                                       "or make it a float. Nothing was written.")
                          .arg(spelled(number)));
    if (field.wholeness == Wholeness::SeemsInteger && !isWhole)
        warnings +=
            ExchangeText::tr(
                "%1 has shown only whole numbers. If the game keeps it as an integer, it cannot hold %2.")
                .arg(inQuotes(field.name), spelled(number));
    if (field.wholeness == Wholeness::MayBeAList)
        warnings += linked.say(ExchangeText::tr(
            "this may be a list of integers, which Unity writes in hexadecimal. A number would spoil it."));
}

/// Gathers the new characters of each file.
class FileEdits {
public:
    void add(const Link& link, const LinkedField& linked, double number, Push& push)
    {
        const std::vector<std::pair<GameField, double>> stored = numbersThatStore(number, *linked.field);
        bool isFirst = true;
        for (const auto& [field, value] : stored) {
            const auto [other, isNew] = m_numbers.try_emplace({linked.file, field.offset}, value);
            if (other->second != value && !isNew)
                linked.refuse(ExchangeText::tr("two links want different values here. Nothing was written."));
            isFirst = isFirst && isNew;
        }
        if (!isFirst || number == linked.field->value)
            return;
        checkCanHold(linked, number, push.warnings);
        for (const auto& [field, value] : stored)
            m_replacements[linked.file].emplace_back(field, spell(field, value));
        push.changes.push_back({link.parameter, link.file, link.row, linked.field->value, number});
    }

    void finish(Push& push) const
    {
        GodotOverrides overrides;
        for (const auto& [file, changed] : m_replacements) {
            push.files[file->path()] = file->bytesWith(changed);
            push.filesAsRead[file->path()] = file->bytes();
            for (const auto& [field, characters] : changed)
                push.warnings += overrides.warningsFor(*file, field);
        }
        push.warnings.removeDuplicates(); // each number of an angle has the same
    }

private:
    std::map<const GameFile*, std::vector<std::pair<GameField, std::string>>> m_replacements;
    /// By file and offset, to notice two links to one field.
    std::map<std::pair<const GameFile*, std::size_t>, double> m_numbers;
};

/// One formula's input may be what another link writes, as a mass is for a rate of turn. So each is solved
/// again with the numbers of the others.
Written numbersToWrite(Preset& preset, std::span<const LinkedField> found, std::span<const MergedLink> merged)
{
    constexpr int mostFormulasInAChain = 3; // of formulas that rest on each other
    Written written;
    for (int pass = 0; pass <= mostFormulasInAChain; ++pass) {
        for (std::size_t index = 0; index < merged.size(); ++index) {
            Link& link = preset.links[index];
            if (merged[index].action != MergeAction::Write)
                continue;
            if (!link.inputs.empty()) {
                link = withInputsOf(found[index], link, written);
                link.pulled = found[index].field->value; // where the search starts
                link.pulled = numberFor(link, preset.parameters);
            }
            written[found[index].field] = link.pulled.value_or(0);
        }
    }
    return written;
}

/// Gives the preset the values that change with those that were edited, because they come from the same
/// numbers. Returns their keys.
KeySet followSharedFields(Preset& preset, std::span<const LinkedField> found,
                          std::span<const MergedLink> merged, const Written& written)
{
    const auto isWritten = [&written](const GameField* field) { return written.contains(field); };
    std::vector<std::optional<FileNumber>> numbers(found.size());
    for (std::size_t index = 0; index < found.size(); ++index) {
        const LinkedField& linked = found[index];
        if (merged[index].action != MergeAction::None ||
            (!isWritten(linked.field) && std::ranges::none_of(linked.inputs, isWritten)))
            continue;
        Link& link = preset.links[index];
        link = withBaseOf(link, withInputsOf(linked, link, written), preset.parameters);
        numbers[index] = {numberIn(linked.field, link.pulled, written), linked.file->kind()};
    }
    const Parameters before = preset.parameters;
    mergeLinks(preset, numbers, {});
    return differingKeys(before, preset.parameters);
}

/// The base, at any remove, whose link gives a value that has none of its own.
std::optional<Key> linkedBaseOf(const Key& key, const KeySet& linked, const Parameters& parameters)
{
    std::optional<Key> above = linked.contains(key) ? std::nullopt : keyOnBase(key, parameters);
    while (above && !linked.contains(*above))
        above = keyOnBase(*above, parameters);
    return above;
}

/// The values of variants that come from a base's link.
struct InheritedKeys {
    InheritedKeys(const Preset& preset, std::span<const MergedLink> merged)
    {
        const Parameters& parameters = preset.parameters;
        const KeySet linked = preset.linkedParameters();
        std::map<Key, const Link*> written;
        for (std::size_t index = 0; index < merged.size(); ++index)
            if (merged[index].action == MergeAction::Write)
                written.emplace(preset.links[index].parameter, &preset.links[index]);
        for (const auto& [key, link] : written) { // a variant's mounts have links of their own
            const auto base = written.find(keyOnBase(key, parameters).value_or(key));
            if (key.spec().scope() == Scope::Mount && base != written.end() && base->first != key &&
                base->second->file == link->file && base->second->field == link->field)
                following.insert(key);
        }
        const auto sort = [&](const auto& variant) {
            for (const Key& key : variant.base.empty() ? std::vector<Key>() : keysOf(variant)) {
                const std::optional<Key> base =
                    key.spec().scope() == Scope::Mount ? std::nullopt : linkedBaseOf(key, linked, parameters);
                if (base && base->get(parameters) != key.get(parameters) && !isGiven(key, preset))
                    edited.insert(key);
                else if (base && written.contains(*base) && !isGiven(key, preset))
                    following.insert(key);
            }
        };
        std::ranges::for_each(parameters.ships, sort);
        std::ranges::for_each(parameters.weapons, sort);
    }

    /// Whether an import has set it, or the variant is the designer's own.
    static bool isGiven(const Key& key, const Preset& preset)
    {
        for (const Import& import : preset.imports)
            if (const auto row = std::ranges::find(import.rows, key.owner(), &KnownRow::id);
                row != import.rows.end())
                return std::ranges::count(row->values, Key(key.spec()), &GivenValue::parameter) > 0;
        return true;
    }

    KeySet following; ///< a base that is written
    KeySet edited;    ///< that now differ from the base
};

/// An imported variant that has been edited in a value which it inherits gets its base's link, since that is
/// where the game sets the value. From then on the two are like any that share a number.
void linkEditedVariants(Preset& preset)
{
    for (const Key& key : InheritedKeys(preset, {}).edited) {
        const std::optional<Key> base = linkedBaseOf(key, preset.linkedParameters(), preset.parameters);
        Link link = *std::ranges::find(preset.links, base, &Link::parameter);
        link.parameter = key;
        preset.links.push_back(std::move(link));
    }
}

KeySet editedWithoutLink(const Preset& preset)
{
    const KeySet linked = preset.linkedParameters();
    KeySet edited;
    for (const Import& import : preset.imports)
        for (const KnownRow& row : import.rows)
            for (const auto& [parameter, given] : row.values)
                if (const Key key = parameter.ownedBy(row.id);
                    !row.id.empty() && key.isIn(preset.parameters) && key.get(preset.parameters) != given &&
                    !linked.contains(key))
                    edited.insert(key);
    return edited;
}

} // namespace

GameFile& GameFiles::named(const std::string& reference)
{
    GameFile*& known = m_byReference[reference];
    if (known == nullptr) {
        const QString path = resolveReference(reference, m_presetPath);
        known = &m_files.try_emplace(realPath(path), path).first->second;
    }
    return *known;
}

Pull pull(Preset preset, const QString& presetPath, const PullOptions& options)
{
    GameFiles files(presetPath);
    Pull result;
    const Parameters before = preset.parameters;
    const std::vector<LinkedField> found = findFields(preset.links, options.only, files, result.warnings);
    for (std::size_t index = 0; Link& link : preset.links)
        if (const LinkedField& linked = found[index++]; linked.field != nullptr)
            link = withBaseOf(link, withInputsOf(linked, withDefaultDampOf(*linked.field, link)), before);
    const std::vector<MergedLink> merged = mergeFields(preset, found, {.overwrites = options.overwrites});

    KeySet listed;
    for (std::size_t index = 0; index < merged.size(); ++index) {
        const Link& link = preset.links[index];
        const MergeAction action = merged[index].action;
        const double value = link.parameter.get(preset.parameters);
        if (const double was = link.parameter.get(before);
            value != was && listed.insert(link.parameter).second)
            result.changes.push_back({link.parameter, link.file, link.row, was, value});
        if (action == MergeAction::Keep || action == MergeAction::Conflict)
            result.kept.push_back({link.parameter, link.file, link.row, value,
                                   parameterFrom(link, merged[index].theirs, preset.parameters)});
        else if (action != MergeAction::Skip && needsPush(link, preset.parameters))
            found[index].refuse(ExchangeText::tr("it disagrees with another link of %1.")
                                    .arg(inQuotes(link.parameter.text())));
    }
    for (const ValueChange& change : result.changes)
        if (const QString absurdity = absurdityOf(change.parameter, preset.parameters); !absurdity.isEmpty())
            result.warnings += ExchangeText::tr("Check the scale of %1. %2")
                                   .arg(inQuotes(change.parameter.text()), absurdity);
    result.preset = std::move(preset);
    return result;
}

QString listOfKeys(const KeySet& keys)
{
    constexpr qsizetype mostNamed = 12;
    QStringList names;
    for (const Key& key : keys)
        names += QString::fromStdString(key.text());
    if (names.size() > mostNamed)
        names = names.first(mostNamed) << ExchangeText::tr("and %1 more").arg(names.size() - mostNamed);
    return names.join(QStringLiteral(", "));
}

QString Push::conflictText() const
{
    QStringList causes;
    for (const Conflict& conflict : conflicts)
        causes += ExchangeText::tr("%1 The preset's %2 has changed too.")
                      .arg(conflict.description, inQuotes(conflict.change.parameter.text()));
    return (causes << ExchangeText::tr("Nothing was written.")).join(u'\n');
}

void Push::write() const
{
    if (!conflicts.empty())
        throw Refusal(conflictText());
    writeAllAtomically(files, filesAsRead);
}

Push planPush(const Preset& preset, const QString& presetPath, const std::map<Key, Winner>& settled)
{
    GameFiles files(presetPath);
    Push push;
    Preset pushed = preset;
    linkEditedVariants(pushed);
    const std::vector<LinkedField> found = findFields(pushed.links, {}, files, push.warnings);
    for (std::size_t index = 0; Link& link : pushed.links) // so that a changed input is a conflict too
        if (const LinkedField& linked = found[index++];
            linked.field != nullptr && !link.inputs.empty() && needsPush(link, preset.parameters))
            link = withBaseOf(link, withInputsOf(linked, link), preset.parameters);
    const std::vector<MergedLink> merged =
        mergeFields(pushed, found, {.direction = Direction::Push, .winners = settled});
    const Written written = numbersToWrite(pushed, found, merged);

    FileEdits edits;
    for (std::size_t index = 0; index < merged.size(); ++index) {
        const Link& link = pushed.links[index];
        const LinkedField& linked = found[index];
        const auto [action, ours, theirs] = merged[index];
        if (action == MergeAction::Skip)
            push.isIncomplete = push.isIncomplete || needsPush(link, pushed.parameters);
        else if (action == MergeAction::Leave)
            push.warnings += linked.say(newsOf(link, merged[index]) + u' ' +
                                        ExchangeText::tr("It stays so; pull to take it."));
        else if (action == MergeAction::Conflict)
            push.conflicts.push_back({{link.parameter, link.file, link.row, theirs, ours},
                                      linked.say(newsOf(link, merged[index]))});
        else if (action == MergeAction::Write)
            edits.add(link, linked, link.pulled.value_or(ours), push);
    }
    const InheritedKeys inherited(pushed, merged);
    if (const KeySet following =
            joined(inherited.following, followSharedFields(pushed, found, merged, written));
        !following.empty())
        push.warnings +=
            ExchangeText::tr("These take their values from the same numbers, and change too: %1.")
                .arg(listOfKeys(following));
    edits.finish(push);
    push.taken = settingsOf(pushed.parameters, differingKeys(preset.parameters, pushed.parameters));
    push.unlinked = editedWithoutLink(pushed);
    push.links = std::move(pushed.links);
    return push;
}

} // namespace driftlab
