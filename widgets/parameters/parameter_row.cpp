#include "parameters/parameter_row.h"

#include "model/effects/ship_values.h"
#include "model/variants.h"
#include "parameters/choice_box.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/effect_text.h"

#include <QAction>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace driftlab {
namespace {

constexpr int editorWidthInDigits = 13;

/// As the shield's regeneration is, if the whole shield comes from a part.
bool isSwitchedOnByPart(const Key& key, const Parameters& parameters, const ShipDefinition& ship)
{
    return !ship.parts.empty() && key.spec().scope() == Scope::Ship && !key.hasEffect(parameters) &&
           Key(key.spec(), ship.id)
               .hasEffect(
                   {{ShipValues(parameters, ship).definition()}, parameters.weapons, parameters.rules});
}

} // namespace

ParameterRow::ParameterRow(const Key& key, QWidget* parent)
    : QWidget(parent),
      m_key(key),
      m_spec(&key.spec()),
      m_label(new QLabel(m_spec->modified != nullptr ? fullLabel(Key(*m_spec)) : labelOf(*m_spec))),
      m_link(new QLabel(QStringLiteral("⇄"))),
      m_overridden(new QLabel),
      m_flown(plainLabel()),
      m_base(new QLabel),
      m_reset(new QToolButton)
{
    const ParameterSpec& spec = key.spec();
    setObjectName(keyText(key.text()));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 2, 0, 2);
    layout->setHorizontalSpacing(4);
    layout->setVerticalSpacing(1);
    layout->setColumnStretch(0, 1);

    QWidget* editor = nullptr;
    if (spec.isNumeric())
        editor = makeNumberEditor(*layout);
    else
        editor = spec.kind() == ParameterKind::Flag ? makeFlagEditor() : makeChoiceEditor();
    setFocusProxy(editor);
    editor->setAccessibleName(m_label->text());
    editor->setAccessibleDescription(translated(spec.help));
    layout->setColumnMinimumWidth(1, fontMetrics().horizontalAdvance(u'0') * editorWidthInDigits);
    if (spec.kind() != ParameterKind::Flag) // a check box takes clicks only on its mark and text
        editor->setFixedWidth(layout->columnMinimumWidth(1));

    m_label->setIndent(6);
    m_overridden->setIndent(6);
    m_overridden->setStyleSheet(QStringLiteral("color: %1").arg(theme::impact.name()));
    m_overridden->hide();
    for (const auto& [note, name, colour] : {std::tuple(m_flown, "flown_value", theme::velocity),
                                             std::tuple(m_base, "base_value", theme::lock)}) {
        note->setObjectName(QString::fromLatin1(name));
        note->setIndent(6);
        note->setWordWrap(true);
        note->setContentsMargins(0, 0, 0, 4); // so that it is nearer to its own slider than to the next
        setTextColour(*note, colour);
        note->hide();
    }
    m_base->setTextFormat(Qt::RichText);
    m_base->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_base->setFocusPolicy(Qt::TabFocus);
    connect(m_base, &QLabel::linkActivated, this, [this] {
        emit finished();
        emit baseValueRequested(m_key);
    });
    m_reset->setIcon(theme::icon("restart"));
    m_reset->setIconSize({12, 12});
    m_reset->setProperty("fold", true);
    m_reset->setAutoRaise(true);
    m_reset->setFocusPolicy(Qt::TabFocus);
    m_reset->setAccessibleName(tr("Reset %1").arg(m_label->text()));
    connect(m_reset, &QToolButton::clicked, this, [this] { enter(m_savedValue); });
    connect(addAction(tr("Use the default, %1").arg(valueText(spec, spec.defaultValue()))),
            &QAction::triggered, this, [this] { enter(m_spec->defaultValue()); });
    setContextMenuPolicy(Qt::ActionsContextMenu);
    showEffect(true);

    m_link->setObjectName(QStringLiteral("link_mark"));
    setTextColour(*m_link, theme::ship);
    m_link->hide();
    QHBoxLayout* title = spec.isNumeric() ? rowOf({m_label, nullptr}) : rowOf({m_label, m_link, nullptr});
    if (spec.modified != nullptr) {
        m_label->setWordWrap(true);
        title->setStretch(0, 1);
        layout->addWidget(makeRemover(), 1, 2);
    }
    layout->addLayout(title, 0, 0);
    layout->addWidget(editor, 0, 1);
    layout->addWidget(m_reset, 0, 2);
    for (QLabel* note : {m_base, m_flown, m_overridden})
        layout->addWidget(note, std::max(layout->rowCount(), 2), 0, 1, 3);
}

QToolButton* ParameterRow::makeRemover()
{
    auto* button = new QToolButton;
    button->setObjectName(QStringLiteral("remove_modifier"));
    button->setIcon(theme::icon("close"));
    button->setIconSize({10, 10});
    button->setProperty("fold", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(tr("Take this change out of the effect"));
    button->setToolTip(button->accessibleName());
    connect(button, &QToolButton::clicked, this, [this] {
        emit finished();
        emit removalRequested(m_key);
    });
    return button;
}

QWidget* ParameterRow::makeNumberEditor(QGridLayout& layout)
{
    auto* field = new ValueField({.valid = m_spec->valid,
                                  .unit = translated(m_spec->unit),
                                  .whole = m_spec->kind() == ParameterKind::Integer,
                                  .zeroLabel = translated(m_spec->zeroLabel)},
                                 this);
    auto* slider = new Slider(m_key, this);
    slider->setAccessibleName(m_label->text());
    // Beside the label, the mark would leave a long one too little room.
    layout.addLayout(rowOf({slider, m_link}), 1, 0, 1,
                     m_spec->modified != nullptr ? 2 : 3); // beside the button that removes it

    connect(field, &ValueField::valueEntered, this,
            [this](std::optional<double> value) { emit edited({m_key, value.value_or(0)}, false); });
    connect(field, &ValueField::finished, this, &ParameterRow::finished);
    connect(slider, &Slider::moved, this,
            [this, slider](double value) { emit edited({m_key, value}, slider->isSliderDown()); });
    // Also on the press, so that a field which had the keyboard commits and hands it back before the drag.
    connect(slider, &Slider::sliderPressed, this, &ParameterRow::finished);
    connect(slider, &Slider::sliderReleased, this, &ParameterRow::finished);
    m_showValue = [field, slider](double value) {
        field->setValue(value);
        slider->showValue(value);
    };
    return field;
}

QWidget* ParameterRow::makeFlagEditor()
{
    auto* box = new QCheckBox(this);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this, [this](bool on) { enter(on ? 1 : 0); });
    m_showValue = [this, box](double value) {
        box->setChecked(value != 0);
        box->setText(valueText(*m_spec, value));
    };
    return box;
}

QWidget* ParameterRow::makeChoiceEditor()
{
    auto* box = new ChoiceBox(m_spec->choices, this);
    connect(box, &QComboBox::activated, this, [this](int index) { enter(index); });
    m_showValue = [box](double value) { box->setCurrentIndex(static_cast<int>(value)); };
    return box;
}

void ParameterRow::enter(double value)
{
    emit finished();
    emit edited({m_key, value}, false);
}

void ParameterRow::showValues(const Parameters& present, const Parameters& saved, const ShipDefinition& ship)
{
    const double value = m_key.get(present);
    m_showValue(value);

    m_savedValue = m_key.isIn(saved) ? m_key.get(saved) : value; // what is new has nothing to go back to
    m_reset->setEnabled(value != m_savedValue);
    m_reset->setToolTip(tr("Back to the file's value, %1").arg(valueText(*m_spec, m_savedValue)));

    QStringList lines = flownLines(m_key, present, ship);
    for (QString& line : lines)
        line.prepend(QStringLiteral("↳ "));
    m_flown->setText(lines.join(u'\n'));
    m_flown->setHidden(lines.isEmpty());
    showOverride(present);
    m_isSwitchedOnByPart = isSwitchedOnByPart(m_key, present, ship);
}

/// A variant has its mounts as a whole, so no single value of one is an override.
void ParameterRow::showOverride(const Parameters& present)
{
    const std::optional<Key> onBase =
        m_spec->scope() == Scope::Mount ? std::nullopt : keyOnBase(m_key, present);
    const bool overrides = onBase && differsFromBase(m_key, present);
    m_base->setVisible(overrides);
    if (overrides)
        m_base->setText(
            QStringLiteral("◆ %1 <a href=\"base\">%2</a>")
                .arg(tr("%1 has %2.")
                         .arg(baseNameOf(m_key, present).left(40), valueText(*m_spec, onBase->get(present)))
                         .toHtmlEscaped(),
                     tr("Use that").replace(u' ', QChar::Nbsp)));
}

void ParameterRow::showLink(const QString& place)
{
    m_link->setHidden(place.isEmpty());
    m_link->setToolTip(plainToolTip(tr("Linked to %1").arg(place)));
}

void ParameterRow::showInFlight(const Parameters& inFlight, bool overridden)
{
    if (overridden)
        m_overridden->setText(tr("↳ at this moment it is %1").arg(valueText(*m_spec, m_key.get(inFlight))));
    m_overridden->setVisible(overridden);
    if (const bool hasEffect = m_isSwitchedOnByPart || m_key.hasEffect(inFlight);
        hasEffect != m_label->isEnabled())
        showEffect(hasEffect);
}

void ParameterRow::showEffect(bool hasEffect)
{
    m_label->setEnabled(hasEffect);
    const QString help =
        translated(m_spec->help) + (hasEffect ? QString() : u' ' + translated(m_spec->condition.otherwise));
    setToolTip(
        QStringLiteral("<p>%1</p><p><code>%2</code></p>").arg(help.toHtmlEscaped(), keyText(m_key.text())));
}

} // namespace driftlab
