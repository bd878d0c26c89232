#include "links/exchange.h"

#include "formats/preset/references.h"
#include "formats/text/wording.h"
#include "links/godot_overrides.h"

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
    double number = 0; ///< the field's, or the link's own if the engine has only saved that again
};

/// By link. Each that is found gets its field's present address and row.
std::vector<LinkedField> findFields(std::span<Link> links, GameFiles& files, QStringList& warnings)
{
    constexpr qsizetype mostWarnings = 20;
    std::vector<LinkedField> found;
    for (Link& link : links) {
        LinkedField& each = found.emplace_back(LinkedField{&files.named(link.file)});
        try {
            each.field = &each.file->fieldOf(link);
        } catch (const MissingField& missing) {
            if (warnings.size() < mostWarnings)
                warnings += missing.message();
            continue;
        }
        each.number = link.pulled && each.file->couldResave(*link.pulled, each.field->value)
                          ? *link.pulled
                          : each.field->value;
        link.field = each.field->address;
        link.row = each.field->owner;
    }
    if (!found.empty() && std::ranges::none_of(found, &LinkedField::field))
        throw Refusal(warnings.join(u'\n'));
    return found;
}

double acceptedValue(const Link& link, const LinkedField& linked, const Parameters& parameters)
{
    const ParameterSpec& spec = link.parameter.spec();
    const double value = parameterFrom(link, linked.number, parameters);
    if (!spec.accepts(value))
        linked.refuse(ExchangeText::tr("it makes %1 %2, which that cannot be. Its range is %3 to %4.")
                          .arg(inQuotes(link.parameter.text()), spelled(value), spelled(spec.valid.low),
                               spelled(spec.valid.high)));
    return value;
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

class PushPlanner {
public:
    PushPlanner(const Preset& preset, const std::map<Key, Winner>& settled)
        : m_parameters(&preset.parameters), m_settled(&settled)
    {
    }

    void add(Link& link, const LinkedField& linked, Push& push)
    {
        const bool isChanged = needsPush(link, *m_parameters);
        if (linked.field == nullptr) {
            push.isIncomplete = push.isIncomplete || isChanged;
            return;
        }
        const double wanted = isChanged ? numberFor(link, *m_parameters) : linked.number;
        if (link.pulled != linked.number &&
            !goesAhead(link, linked, isChanged ? std::optional(wanted) : std::nullopt, push))
            return;

        const auto [other, isFirst] = m_numbers.try_emplace({linked.file, linked.field->offset}, wanted);
        if (!isFirst && other->second != wanted)
            linked.refuse(ExchangeText::tr("two links want different values here. Nothing was written."));
        link.pulled = wanted;
        if (!isFirst || wanted == linked.number || wanted == linked.field->value)
            return;
        checkCanHold(linked, wanted, push.warnings);
        m_replacements[linked.file].emplace_back(*linked.field, spell(*linked.field, wanted));
        push.changes.push_back({link.parameter, link.file, link.row, linked.field->value, wanted});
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
    /// For a number that has changed in its file. `wanted` is the preset's, if that has changed too.
    bool goesAhead(Link& link, const LinkedField& linked, std::optional<double> wanted, Push& push) const
    {
        const QString news = link.pulled
                                 ? ExchangeText::tr("it has changed from %1 to %2 since the last pull.")
                                       .arg(spelled(*link.pulled), spelled(linked.number))
                                 : ExchangeText::tr("it has never been pulled.");
        const auto winner = m_settled->find(link.parameter);
        if (!wanted) {
            push.warnings += linked.say(news + u' ' + ExchangeText::tr("It stays so; pull to take it."));
        } else if (linked.file->couldResave(*wanted, linked.number)) {
            link.pulled = wanted;
        } else if (winner == m_settled->end()) {
            push.conflicts.push_back(
                {{link.parameter, link.file, link.row, linked.number, *wanted}, linked.say(news)});
        } else if (winner->second == Winner::File) {
            push.taken.push_back({link.parameter, acceptedValue(link, linked, *m_parameters)});
            link.pulled = linked.number;
        } else {
            return true;
        }
        return false;
    }

    const Parameters* m_parameters;
    const std::map<Key, Winner>* m_settled;
    std::map<const GameFile*, std::vector<std::pair<GameField, std::string>>> m_replacements;
    std::map<std::pair<const GameFile*, std::size_t>, double>
        m_numbers; ///< by place, for two links to one field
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

Pull pull(Preset preset, const QString& presetPath)
{
    GameFiles files(presetPath);
    Pull result;
    const std::vector<LinkedField> found = findFields(preset.links, files, result.warnings);
    KeySet taken;
    for (const bool rests : {false, true}) {
        for (std::size_t index = 0; Link & link : preset.links) {
            const LinkedField& linked = found[index++];
            if (restsOnAnother(link) != rests || linked.field == nullptr)
                continue;
            link.pulled = linked.number;
            const bool wasTaken = !taken.insert(link.parameter).second;
            if (!needsPush(link, preset.parameters))
                continue;
            if (wasTaken)
                linked.refuse(ExchangeText::tr("it disagrees with another link of %1.")
                                  .arg(inQuotes(link.parameter.text())));
            const double value = acceptedValue(link, linked, preset.parameters);
            result.changes.push_back(
                {link.parameter, link.file, link.row, link.parameter.get(preset.parameters), value});
            link.parameter.set(preset.parameters, value);
        }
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
    Push push{.links = preset.links};
    const std::vector<LinkedField> found = findFields(push.links, files, push.warnings);
    PushPlanner planner(preset, settled);
    for (std::size_t index = 0; Link & link : push.links)
        planner.add(link, found[index++], push);
    planner.finish(push);
    return push;
}

} // namespace driftlab
