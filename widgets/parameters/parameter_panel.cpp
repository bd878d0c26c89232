#include "parameters/parameter_panel.h"

#include "model/editing/built_ins.h"
#include "parameters/parameter_row.h"
#include "parameters/parameter_section.h"
#include "parameters/retire.h"
#include "parameters/slider.h"
#include "roster/mount_editor.h"
#include "roster/name_box.h"
#include "style/controls.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QTimer>

namespace driftlab {

namespace {

int widestRowWidth()
{
    const QFontMetrics metrics(QApplication::font());
    const auto widest = std::ranges::max_element(parameterTable(), {}, [&metrics](const ParameterSpec& spec) {
        return metrics.horizontalAdvance(translated(spec.label));
    });
    return ParameterRow(Key(*widest)).minimumSizeHint().width();
}

} // namespace

ParameterPanel::ParameterPanel(QWidget* parent)
    : QWidget(parent),
      m_scroller(new QScrollArea),
      m_list(new QVBoxLayout),
      m_mountEditor(new MountEditor(this)),
      m_others(new NameBox("other_weapon", tr("A weapon or an effect that this ship does not have"), this))
{
    connect(m_mountEditor, &MountEditor::selectionChanged, this, &ParameterPanel::refresh);
    connect(m_mountEditor, &MountEditor::finished, this, &ParameterPanel::finished);
    connect(m_mountEditor, &MountEditor::edited, this,
            [this](const std::vector<Setting>& settings, bool dragging) {
                emit edited(m_mountEditor->withMirrorImage(settings), dragging);
            });
    m_others->setPlaceholderText(tr("Choose one to edit"));
    m_others->hide();
    connect(m_others, &NameBox::activated, this,
            [this](int index) { reveal(Id(m_otherIds[static_cast<std::size_t>(index)])); });

    m_list->setContentsMargins(0, 0, 4, 0);
    m_list->setSpacing(1);
    m_list->addStretch();
    auto* content = new QWidget;
    content->setLayout(m_list);
    content->setMinimumWidth(1); // so that it is never wider than the panel
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setMinimumWidth(widestRowWidth() + 4 + m_scroller->verticalScrollBar()->sizeHint().width());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 4, 4);
    layout->addWidget(m_scroller);
    m_mountEditor->showShip(*m_present, ship());
    setFolds({QStringLiteral("ship"), QStringLiteral("gun")});
}

void ParameterPanel::addHeader(QWidget* header)
{
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, header);
}

void ParameterPanel::showValues(std::shared_ptr<const Parameters> present,
                                std::shared_ptr<const Parameters> saved, const Id& ship)
{
    m_ship = present->findShip(ship).value_or(0);
    m_present = std::move(present);
    m_saved = std::move(saved);
    m_mountEditor->showShip(*m_present, this->ship());
    m_isStale = true;
    if (isVisible() || !window()->isVisible()) // so that an edit in another workspace does not pay for it
        refresh();
}

void ParameterPanel::showEvent(QShowEvent* /*event*/)
{
    if (!m_isStale)
        return;
    refresh();
    showInFlight(m_inFlight, m_overridden);
}

void ParameterPanel::showLinks(LinkMarks links)
{
    m_links = std::move(links);
    refresh();
}

void ParameterPanel::showInFlight(std::shared_ptr<const Parameters> inFlight, const KeySet& overridden)
{
    m_inFlight = std::move(inFlight);
    m_overridden = overridden;
    if (m_isStale)
        return;
    for (const ParameterSection* section : m_sections)
        for (ParameterRow* row : section->shownRows())
            // A flight may be a moment behind a new ship or mount.
            row->showInFlight(row->key().isIn(*m_inFlight) ? *m_inFlight : *m_present,
                              overridden.contains(row->key()));
}

void ParameterPanel::reveal(const Id& definition, bool wholly)
{
    const DefinitionKind kind =
        m_present->findWeapon(definition) ? DefinitionKind::Weapon : DefinitionKind::Effect;
    const auto place = m_present->find(kind, definition);
    if (!place)
        return;
    const QString name = sectionNameOf(*m_present, {kind, *place});
    m_folds[name] = true;
    m_folds[ParameterSection::moreFoldOf(name)] |= wholly;
    if (std::ranges::count(gearOn(*m_present, ship()), Gear{kind, *place}) == 0) {
        m_other = definition;
        m_folds[otherWeaponsSection] = true;
    }
    refresh();
    for (ParameterSection* section : m_sections)
        if (section->outline().name == name)
            scrollTo(*section);
}

void ParameterPanel::reveal(const Key& key)
{
    if (key.spec().scope() == Scope::Mount)
        m_mountEditor->select(key.mount());
    else if (key.spec().scope() == Scope::Weapon || key.spec().scope() == Scope::Effect)
        reveal(key.owner());
    for (const ParameterSection* section : m_sections) {
        const SectionOutline& outline = section->outline();
        const auto place =
            static_cast<std::size_t>(std::ranges::find(outline.keys, key) - outline.keys.begin());
        if (place < outline.keys.size()) {
            m_folds[outline.name] = true;
            m_folds[ParameterSection::moreFoldOf(outline.name)] |= place >= outline.mainCount;
        }
    }
    refresh();
    if (auto* row = findChild<ParameterRow*>(keyText(key.text()))) {
        row->setFocus(Qt::ShortcutFocusReason);
        scrollTo(*row);
    }
}

/// No further than it takes to show all of it, or else its top.
void ParameterPanel::scrollTo(const QWidget& part)
{
    QTimer::singleShot(0, &part, [this, &part] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const int top = part.mapTo(m_scroller->widget(), QPoint()).y();
        m_scroller->ensureVisible(0, top + part.height(), 0, 0);
        m_scroller->ensureVisible(0, top, 0, 0);
    });
}

/// Returns the one that is to have a section.
std::optional<Gear> ParameterPanel::listOtherGear()
{
    const std::vector<Gear> carried = gearOn(*m_present, ship());
    QStringList names;
    std::optional<Gear> chosen;
    int current = -1;
    m_otherIds.clear();
    for (const auto& [kind, all] : {std::pair(DefinitionKind::Weapon, displayNames(m_present->weapons)),
                                    std::pair(DefinitionKind::Effect, displayNames(m_present->effects))}) {
        for (Gear gear{kind}; gear.place < all.size(); ++gear.place) {
            if (std::ranges::count(carried, gear) > 0 || isUnusedBuiltIn(*m_present, kind, gear.place))
                continue;
            if (m_otherIds.emplace_back(m_present->idOf(kind, gear.place)) == m_other) {
                chosen = gear;
                current = static_cast<int>(names.size());
            }
            names += all[gear.place];
        }
    }
    m_others->showNames(names, current);
    return m_folds.value(otherWeaponsSection) ? chosen : std::nullopt;
}

/// Sections that stay keep their widgets, so that a drag or a half-typed number goes on.
void ParameterPanel::arrangeSections()
{
    std::vector<ParameterSection*> former = std::exchange(m_sections, {});
    for (SectionOutline& outline :
         outlinePanel(*m_present, ship(), m_mountEditor->selectedMount(), listOtherGear())) {
        const auto found = std::ranges::find(
            former, outline.name, [](const ParameterSection* each) { return each->outline().name; });
        ParameterSection* section = found != former.end() ? *found : makeSection(outline);
        std::erase(former, section);
        section->setOutline(std::move(outline));
        if (const auto place = static_cast<int>(m_sections.size()); m_list->indexOf(section) != place) {
            m_list->removeWidget(section);
            m_list->insertWidget(place, section);
        }
        m_sections.push_back(section);
    }
    for (ParameterSection* section : former) {
        if (section->isAncestorOf(m_others))
            m_others->setParent(this);
        retire(*section);
    }
}

ParameterSection* ParameterPanel::makeSection(const SectionOutline& outline)
{
    QWidget* lead = outline.name == mountsSection ? m_mountEditor : nullptr;
    auto* section = new ParameterSection(outline, outline.name == otherWeaponsSection ? m_others : lead,
                                         m_scroller->widget());
    connect(section, &ParameterSection::edited, this, &ParameterPanel::edit);
    connect(section, &ParameterSection::finished, this, &ParameterPanel::finished);
    connect(section, &ParameterSection::menuRequested, this, &ParameterPanel::menuRequested);
    connect(section, &ParameterSection::referenceMenuRequested, this,
            &ParameterPanel::referenceMenuRequested);
    connect(section, &ParameterSection::modifierRequested, this, &ParameterPanel::modifierRequested);
    connect(section, &ParameterSection::modifierRemovalRequested, this,
            &ParameterPanel::modifierRemovalRequested);
    connect(section, &ParameterSection::baseValueRequested, this, &ParameterPanel::baseValueRequested);
    connect(section, &ParameterSection::foldToggled, this, [this, section](const QString& name, bool open) {
        if (section->isAncestorOf(qobject_cast<QLineEdit*>(window()->focusWidget())))
            emit finished(); // a half-typed number is taken in before its row hides
        m_folds[name] = open;
        refresh();
        if (open && name == section->outline().name)
            scrollTo(*section);
    });
    return section;
}

void ParameterPanel::edit(const Setting& setting, bool dragging)
{
    const bool isOfAMount = setting.key.spec().scope() == Scope::Mount;
    emit edited(isOfAMount ? m_mountEditor->withMirrorImage({setting}) : std::vector{setting}, dragging);
}

void ParameterPanel::refresh()
{
    m_isStale = false;
    arrangeSections();
    std::vector<Key> shownKeys;
    for (ParameterSection* section : m_sections) {
        const SectionOutline& outline = section->outline();
        section->showRows({m_folds.value(outline.name, outline.startsOpen),
                           m_folds.value(ParameterSection::moreFoldOf(outline.name))});
        for (ParameterRow* row : section->shownRows()) {
            row->showValues(*m_present, *m_saved, ship());
            row->showLink(m_links.contains(row->key()) ? m_links.at(row->key()) : QString());
            shownKeys.push_back(row->key());
        }
    }
    if (std::exchange(m_shownKeys, shownKeys) != shownKeys) {
        showInFlight(m_inFlight, m_overridden);
        emit foldsChanged();
    }
}

std::vector<Slider*> ParameterPanel::unfoldedSliders() const
{
    std::vector<Slider*> sliders;
    for (const ParameterSection* section : m_sections)
        for (const ParameterRow* row : section->shownRows())
            if (row->spec().isNumeric())
                sliders.push_back(row->findChild<Slider*>());
    return sliders;
}

QStringList ParameterPanel::folds() const
{
    QStringList names;
    for (const auto& [name, open] : m_folds.asKeyValueRange())
        names += open ? name : u'!' + name;
    return names;
}

void ParameterPanel::setFolds(const QStringList& names)
{
    m_folds.clear();
    for (const QString& name : names) {
        // The first release gave the targets and polling a section each.
        if (name == QLatin1String("target") || name == QLatin1String("polling"))
            m_folds[QStringLiteral("world")] = true;
        else
            m_folds[name.mid(name.startsWith(u'!') ? 1 : 0)] = !name.startsWith(u'!');
    }
    refresh();
}

} // namespace driftlab
