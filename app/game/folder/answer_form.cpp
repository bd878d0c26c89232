#include "game/folder/answer_form.h"

#include "math/angles.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace driftlab {
namespace {

/// How games count it, with Driftlab's own way first.
std::vector<std::pair<QString, FieldUnits>> usualUnitsOf(const ParameterSpec& spec)
{
    constexpr double perSecond = 1000; // milliseconds
    const std::string_view unit = spec.unit;
    if (spec.key == "gun.fire_rate")
        return {{AnswerForm::tr("shots a second"), {}},
                {AnswerForm::tr("shots a minute"), {1.0 / 60}},
                {AnswerForm::tr("seconds between shots"), {1, true}},
                {AnswerForm::tr("milliseconds between shots"), {perSecond, true}},
                {AnswerForm::tr("frames between shots"), {usualTickRate, true}}};
    if (spec.key == "ship.thrust")
        return {{AnswerForm::tr("a force"), {}},
                {AnswerForm::tr("an acceleration"), {.isPerMass = true}},
                {AnswerForm::tr("speed gained in a frame"), {.scale = usualTickRate, .isPerMass = true}}};
    if (unit.starts_with("°"))
        return {{AnswerForm::tr("degrees"), {}},
                {AnswerForm::tr("radians"), {1 / radiansPerDegree}},
                {AnswerForm::tr("degrees in a frame"), {usualTickRate}},
                {AnswerForm::tr("radians in a frame"), {usualTickRate / radiansPerDegree}}};
    if (unit == "s") {
        std::vector<std::pair<QString, FieldUnits>> times{{AnswerForm::tr("seconds"), {}},
                                                          {AnswerForm::tr("milliseconds"), {1 / perSecond}},
                                                          {AnswerForm::tr("frames"), {1 / usualTickRate}}};
        if (spec.name() == "lifetime")
            times.emplace_back(AnswerForm::tr("a range"), FieldUnits{.isOverSpeed = true});
        return times;
    }
    if (unit.ends_with("/s"))
        return {{AnswerForm::tr("in a second"), {}}, {AnswerForm::tr("in a frame"), {usualTickRate}}};
    return {};
}

bool isOfAnUnarmedShip(const Doubt& doubt)
{
    return doubt.kind == DoubtKind::Missing && doubt.key == "mounts";
}

void offerMember(QComboBox& box, const Found& member)
{
    box.addItem(QString::fromStdString(member.name).simplified(), QString::fromStdString(member.id));
}

QComboBox* choiceBox(const char* name, const QString& placeholder = {})
{
    auto* box = new QComboBox;
    box->setObjectName(QLatin1String(name));
    box->setPlaceholderText(placeholder);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

} // namespace

AnswerForm::AnswerForm(QWidget* parent)
    : QWidget(parent),
      m_form(new QFormLayout),
      m_message(plainLabel()),
      m_parameter(choiceBox("answer_parameter", tr("Choose what it is…"))),
      m_field(choiceBox("answer_field", tr("Choose one of the game's…"))),
      m_unit(choiceBox("answer_unit", tr("As the formula has it"))),
      m_ship(choiceBox("answer_ship")),
      m_weapon(choiceBox("answer_weapon", tr("Choose one that the game's code gives it…"))),
      m_formula(new QLineEdit),
      m_result(plainLabel()),
      m_ignore(new QPushButton(tr("Leave it out"))),
      m_whetherShip(new QPushButton),
      m_apply(new QPushButton)
{
    m_message->setObjectName(QStringLiteral("answer_message"));
    m_message->setWordWrap(true);
    m_result->setWordWrap(true);
    m_result->setObjectName(QStringLiteral("answer_result"));
    m_formula->setObjectName(QStringLiteral("answer_formula"));
    m_formula->setPlaceholderText(tr("A number, or arithmetic such as 60 * turn / mass"));
    m_ignore->setObjectName(QStringLiteral("answer_ignore"));
    m_apply->setObjectName(QStringLiteral("answer_apply"));
    m_whetherShip->setObjectName(QStringLiteral("answer_whether_ship"));
    m_ignore->setAutoDefault(false);
    m_whetherShip->setAutoDefault(false);
    m_apply->setAutoDefault(false);
    auto* layout = new QVBoxLayout(this); // a form would give a long message too few lines
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_message);
    layout->addLayout(m_form);
    m_form->addRow(tr("It &gives"), m_parameter);
    m_form->addRow(tr("&Field"), m_field);
    m_form->addRow(tr("&Unit"), m_unit);
    m_form->addRow(tr("&Ship"), m_ship);
    m_form->addRow(tr("&Weapon"), m_weapon);
    m_form->addRow(tr("F&ormula"), m_formula);
    QHBoxLayout* buttons = rowOf({m_result, m_ignore, m_whetherShip, m_apply});
    buttons->setStretch(0, 1);
    m_form->addRow(buttons);

    connect(m_parameter, &QComboBox::activated, this, [this] {
        offerUnits();
        composeFormula();
    });
    connect(m_field, &QComboBox::activated, this, [this] {
        m_weapon->setCurrentIndex(-1);
        composeFormula();
    });
    connect(m_weapon, &QComboBox::activated, this, [this] {
        m_field->setCurrentIndex(-1);
        preview();
    });
    connect(m_unit, &QComboBox::activated, this, &AnswerForm::composeFormula);
    connect(m_formula, &QLineEdit::textChanged, this, &AnswerForm::preview);
    connect(m_formula, &QLineEdit::returnPressed, m_apply, &QPushButton::click);
    connect(m_apply, &QPushButton::clicked, this, &AnswerForm::apply);
    connect(m_ignore, &QPushButton::clicked, this, &AnswerForm::ignore);
    connect(m_whetherShip, &QPushButton::clicked, this, &AnswerForm::sayWhetherShip);
    showDoubt(nullptr, nullptr);
}

bool AnswerForm::asksForWeapons() const
{
    return m_doubt != nullptr && isOfAnUnarmedShip(*m_doubt);
}

const ParameterSpec* AnswerForm::parameter() const
{
    if (m_doubt == nullptr || !m_doubt->member)
        return nullptr;
    return findParameter(m_doubt->kind == DoubtKind::Unmodelled
                             ? m_parameter->currentData().toString().toStdString()
                             : m_doubt->key);
}

void AnswerForm::showDoubt(const GameRoster* roster, const Doubt* doubt)
{
    m_roster = roster;
    m_doubt = doubt;
    setHidden(doubt == nullptr);
    if (doubt == nullptr)
        return;
    m_member = doubt->member.value_or(0);
    const bool isOfAField = doubt->member && doubt->kind == DoubtKind::Unmodelled && doubt->key != "mounts" &&
                            doubt->ships.empty();
    m_message->setText(doubt->member ? QString::fromStdString(roster->members[m_member].name) +
                                           QStringLiteral(": ") + doubt->message
                                     : doubt->message);
    offerParameters();
    offerFields();
    offerWeapons();
    offerShips();
    const bool takesAFormula = isOfAField || parameter() != nullptr;
    const bool takesAList = asksForWeapons() && m_field->count() > 0;
    m_form->setRowVisible(m_parameter, isOfAField);
    m_form->setRowVisible(m_field, (takesAFormula && !isOfAField) || takesAList);
    m_form->setRowVisible(m_formula, takesAFormula);
    m_ignore->setVisible(isOfAField);
    m_apply->setVisible(takesAFormula || takesAList || m_weapon->count() > 0);
    offerUnits();
    m_formula->setText(QString::fromStdString(isOfAField ? doubt->key : doubt->formula));
    preview();
}

void AnswerForm::offerParameters()
{
    m_parameter->clear();
    for (const ParameterSpec& spec : parameterTable())
        if (m_doubt->member && spec.isNumeric() && roleOf(spec) == m_roster->members[m_member].role &&
            spec.group() != "pilot")
            m_parameter->addItem(fullLabel(Key(spec)), keyText(spec.key));
    m_parameter->setCurrentIndex(-1);
}

void AnswerForm::offerFields()
{
    m_field->clear();
    if (!m_doubt->member)
        return;
    if (m_doubt->key == "mounts") {
        for (const std::string& name : m_roster->listsOf(m_member))
            m_field->addItem(QString::fromStdString(name), QString::fromStdString(name));
    } else {
        for (const auto& [name, value] : m_roster->fieldsOf(m_member))
            m_field->addItem(
                QStringLiteral("%1 = %2").arg(QString::fromStdString(name), roundedText(value, 6)),
                QString::fromStdString(name));
    }
    const std::vector<std::string> named =
        FieldFormula(m_doubt->kind == DoubtKind::Unmodelled ? m_doubt->key : m_doubt->formula).fields();
    if (!named.empty() && m_field->findData(QString::fromStdString(named.front())) < 0)
        m_field->insertItem(0, QString::fromStdString(named.front()), QString::fromStdString(named.front()));
    m_field->setCurrentIndex(named.empty() ? -1 : m_field->findData(QString::fromStdString(named.front())));
}

void AnswerForm::offerUnits()
{
    m_unit->clear();
    m_units.clear();
    if (const ParameterSpec* spec = parameter()) {
        for (const auto& [label, units] : usualUnitsOf(*spec)) {
            m_unit->addItem(label);
            m_units.push_back(units);
        }
    }
    m_unit->setCurrentIndex(-1);
    m_form->setRowVisible(m_unit, !m_units.empty());
}

void AnswerForm::offerWeapons()
{
    m_weapon->clear();
    for (const Found& member : m_roster->members)
        if (asksForWeapons() && isWeapon(member.role))
            offerMember(*m_weapon, member);
    m_weapon->setCurrentIndex(-1);
    m_form->setRowVisible(m_weapon, m_weapon->count() > 0);
}

/// Those that the doubt is about. What has no weapon may well be no ship.
void AnswerForm::offerShips()
{
    const bool areLeftOut = !m_doubt->leftOut.empty();
    m_things = areLeftOut ? m_doubt->leftOut : m_doubt->ships;
    m_ship->clear();
    for (const RecipeThing& thing : m_things)
        m_ship->addItem(QString::fromStdString(thing.id));
    for (const Doubt& doubt : m_roster->audit) {
        if (asksForWeapons() && isOfAnUnarmedShip(doubt)) {
            const Found& ship = m_roster->members[doubt.member.value_or(0)];
            offerMember(*m_ship, ship);
            m_things.push_back(recipeThingOf(ship));
            if (&doubt == m_doubt)
                m_ship->setCurrentIndex(m_ship->count() - 1);
        }
    }
    const bool canOverrule = !m_things.empty() && m_roster->open.recipe.goesByStructure();
    m_whetherShip->setText(areLeftOut ? tr("It is a ship") : tr("It is no ship"));
    m_whetherShip->setVisible(canOverrule);
    m_form->setRowVisible(m_ship, m_ship->count() > 1 && (canOverrule || m_weapon->count() > 0));
}

void AnswerForm::composeFormula()
{
    const FieldUnits units = m_unit->currentIndex() < 0 ? FieldUnits() : m_units[m_unit->currentIndex()];
    if (m_field->currentIndex() >= 0)
        m_formula->setText(
            QString::fromStdString(units.formulaFor(m_field->currentData().toString().toStdString())));
    preview();
}

void AnswerForm::preview()
{
    const ParameterSpec* spec = parameter();
    const std::string formula = m_formula->text().trimmed().toStdString();
    m_result->clear();
    const bool arms = m_weapon->currentIndex() >= 0;
    m_apply->setText(arms ? tr("Arm this ship") : tr("Apply to all"));
    m_apply->setEnabled(arms || (asksForWeapons() && m_field->currentIndex() >= 0));
    if (spec == nullptr || formula.empty())
        return;
    QString problem = problemWithRecipeFormula(*spec, formula);
    const std::optional<double> value =
        problem.isEmpty() ? m_roster->valueBy(formula, m_member) : std::nullopt;
    if (problem.isEmpty() && !value)
        problem = tr("It has no such field.");
    else if (value && !spec->accepts(*value))
        problem = tr("%1 is out of range.").arg(roundedText(*value));
    m_result->setText(problem.isEmpty() ? tr("That gives %1.").arg(valueText(*spec, value.value_or(0)))
                                        : problem);
    setTextColour(*m_result, problem.isEmpty() ? theme::velocity : theme::impact);
    m_apply->setEnabled(problem.isEmpty());
}

void AnswerForm::apply()
{
    ImportRecipe recipe = m_roster->open.recipe;
    const std::string formula = m_formula->text().trimmed().toStdString();
    if (m_weapon->currentIndex() >= 0)
        recipe.loadouts.push_back({m_ship->currentData().toString().toStdString(),
                                   {m_weapon->currentData().toString().toStdString()}});
    else if (const ParameterSpec* spec = parameter(); spec == nullptr)
        recipe.carries.push_back(m_field->currentData().toString().toStdString());
    else if (m_doubt->kind == DoubtKind::Unmodelled)
        recipe.prefer(*spec, formula);
    else
        recipe.answer(*spec, formula, m_doubt->formula);
    emit answered(recipe);
}

void AnswerForm::ignore()
{
    ImportRecipe recipe = m_roster->open.recipe;
    recipe.ignored.push_back(m_doubt->key);
    emit answered(recipe);
}

void AnswerForm::sayWhetherShip()
{
    ImportRecipe recipe = m_roster->open.recipe;
    recipe.sayWhetherShip(m_things[m_ship->currentIndex()], !m_doubt->leftOut.empty());
    emit answered(recipe);
}

} // namespace driftlab
