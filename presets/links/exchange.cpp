#include "links/exchange.h"

#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "links/godot/godot_overrides.h"
#include "links/godot/godot_project.h"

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
    const GameField* field = nullptr; ///< null if it is missing
};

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
            each.field = &each.file->fieldOf(link);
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
        if (const auto& [file, field] = found[index]; field != nullptr)
            numbers[index] = {field->value, file->kind()};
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
    /// For a link whose field is to hold `number`, which it may do already.
    void add(const Link& link, const LinkedField& linked, double number, bool isNew, Push& push)
    {
        const auto [other, isFirst] = m_numbers.try_emplace({linked.file, linked.field->offset}, number);
        if (other->second != number)
            linked.refuse(ExchangeText::tr("two links want different values here. Nothing was written."));
        if (!isFirst || !isNew || number == linked.field->value)
            return;
        checkCanHold(linked, number, push.warnings);
        m_replacements[linked.file].emplace_back(*linked.field, spell(*linked.field, number));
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
    }

private:
    std::map<const GameFile*, std::vector<std::pair<GameField, std::string>>> m_replacements;
    /// By file and offset, to notice two links to one field.
    std::map<std::pair<const GameFile*, std::size_t>, double> m_numbers;
};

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
    for (std::size_t index = 0; Link & link : preset.links)
        if (const GameField* field = found[index++].field)
            link = withBaseOf(link, withDefaultDampOf(*field, link), before);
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
    const std::vector<LinkedField> found = findFields(pushed.links, {}, files, push.warnings);
    const std::vector<MergedLink> merged =
        mergeFields(pushed, found, {.direction = Direction::Push, .winners = settled});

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
        else if (action != MergeAction::Take)
            edits.add(link, linked, ours, action == MergeAction::Write, push);
    }
    edits.finish(push);
    push.taken = settingsOf(pushed.parameters, differingKeys(preset.parameters, pushed.parameters));
    push.links = std::move(pushed.links);
    return push;
}

} // namespace driftlab
