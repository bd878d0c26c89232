#include "game/folder/folder_dialog.h"

#include "game/folder/answer_form.h"
#include "game/folder/roster_tree.h"
#include "import/game/designs.h"
#include "shell/actions.h"
#include "shell/session.h"
#include "style/controls.h"
#include "style/keyboard_focus.h"
#include "style/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace driftlab {
namespace {

// The matrix flies every pair, so a large roster starts with only a few of its ships ticked.
constexpr std::size_t mostTickedUnasked = 16;
constexpr std::size_t tickedOfMany = 8;

/// Armed ships of middling strength, which make a matrix worth looking at, and those that the designer has
/// said are ships. Templates and variants come last.
void tickOnlyAFew(std::vector<bool>& ticks, const GameRoster& roster)
{
    std::vector<std::size_t> ships;
    for (std::size_t member = 0; member < ticks.size(); ++member)
        if (roster.members[member].role == Role::Ship)
            ships.push_back(member);
    if (ships.size() <= mostTickedUnasked)
        return;
    const auto strength = [&roster](std::size_t ship) {
        return totalOf("ship.hull", roster.members[ship], roster.designs[ship], roster.designs) +
               totalOf("shield.capacity", roster.members[ship], roster.designs[ship], roster.designs);
    };
    std::ranges::stable_sort(ships, {}, strength);
    const double middling = strength(ships[ships.size() / 3]); // the large ones take long to fly
    std::ranges::stable_sort(ships, {}, [&](std::size_t ship) {
        const Found& found = roster.members[ship];
        return std::tuple(found.mounts.empty(), !found.unresolved.empty(), found.isTemplate,
                          found.base.has_value(), std::abs(strength(ship) - middling));
    });
    for (const std::size_t ship : std::span(ships).subspan(tickedOfMany))
        ticks[ship] = std::ranges::count(roster.open.recipe.ships, recipeThingOf(roster.members[ship])) > 0;
}

QString subjectOf(const Doubt& doubt)
{
    if (doubt.key == "mounts")
        return FolderDialog::tr("Weapons");
    const ParameterSpec* spec =
        doubt.kind == DoubtKind::Unmodelled || !doubt.member ? nullptr : findParameter(doubt.key);
    return spec != nullptr ? fullLabel(Key(*spec)) : QString::fromStdString(doubt.key).section(u'/', -1);
}

QStringList namesIn(const Doubt& doubt, const GameRoster& roster)
{
    if (doubt.member)
        return {QString::fromStdString(roster.members[*doubt.member].name)};
    QStringList names;
    for (const RecipeThing& thing : doubt.leftOut.empty() ? doubt.ships : doubt.leftOut)
        names += QString::fromStdString(thing.id);
    return names;
}

} // namespace

FolderDialog::FolderDialog(QString folder, Preset preset, QString presetPath, Session& session,
                           QWidget* parent)
    : QDialog(parent),
      m_folder(std::move(folder)),
      m_preset(std::move(preset)),
      m_presetPath(std::move(presetPath)),
      m_summary(plainLabel(tr("Reading %1…").arg(QDir::toNativeSeparators(m_folder)))),
      m_progress(new QProgressBar),
      m_body(new QWidget),
      m_search(new QLineEdit),
      m_ships(new GameRosterTree),
      m_auditNote(noteLabel()),
      m_audit(new QTreeWidget),
      m_answer(new AnswerForm),
      m_overwrites(new QCheckBox(tr("&Replace my changes with what the files say"))),
      m_problem(plainLabel()),
      m_runner(session.pool, Priority::Visible)
{
    setWindowTitle(tr("Open a game's folder"));
    setStyleSheet(QStringLiteral("QTreeView::item { height: 22px; }"));
    layOut();
    connect(&session.clock, &RefreshClock::ticked, this, &FolderDialog::poll);
    connect(m_search, &QLineEdit::textChanged, m_ships, &GameRosterTree::filter);
    connect(m_ships, &GameRosterTree::ticksChanged, this, &FolderDialog::showAudit);
    connect(m_audit, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        m_answer->showDoubt(m_roster.get(),
                            item == nullptr ? nullptr : m_doubts[m_audit->indexOfTopLevelItem(item)]);
    });
    connect(m_answer, &AnswerForm::answered, this,
            [this](const ImportRecipe& recipe) { start(recipe, m_roster->open.game); });
    resize(QSize(fontMetrics().horizontalAdvance(u'0') * 170, fontMetrics().height() * 40)
               .boundedTo(screen()->availableSize() * 0.95));
    start(std::nullopt, nullptr);
}

void FolderDialog::layOut()
{
    m_summary->setObjectName(QStringLiteral("summary"));
    m_summary->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 8);
    m_search->setPlaceholderText(tr("Find a ship"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_audit->setObjectName(QStringLiteral("audit"));
    m_audit->setAccessibleName(tr("Audit"));
    m_audit->setHeaderLabels({tr("Doubt"), tr("About"), tr("Of")});
    m_audit->setRootIsDecorated(false);
    m_audit->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_audit->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_overwrites->setObjectName(QStringLiteral("overwrite"));
    m_overwrites->hide();
    m_problem->setObjectName(QStringLiteral("problem"));
    m_problem->setWordWrap(true);
    setTextColour(*m_problem, theme::impact);
    QToolButton* all = textButton("tick_all", tr("Tick all"));
    QToolButton* none = textButton("tick_none", tr("Tick none"));
    connect(all, &QToolButton::clicked, this, [this] { m_ships->tickShips(true); });
    connect(none, &QToolButton::clicked, this, [this] { m_ships->tickShips(false); });

    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(16);
    grid->addLayout(rowOf({m_search, all, none}), 0, 0);
    grid->addWidget(m_ships, 1, 0, 2, 1);
    grid->addWidget(m_auditNote, 0, 1);
    grid->addWidget(m_audit, 1, 1);
    grid->addWidget(m_answer, 2, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(1, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &FolderDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QHBoxLayout* title = rowOf({m_summary, m_progress});
    title->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(title);
    layout->addWidget(m_body, 1);
    layout->addWidget(m_problem);
    layout->addLayout(rowOf({recipeButton(), m_overwrites, nullptr, buttons}));
}

QPushButton* FolderDialog::recipeButton()
{
    auto* button = new QPushButton(tr("Reci&pe"));
    button->setAutoDefault(false);
    button->setToolTip(
        plainToolTip(tr("A recipe says how a game's fields become values. It holds your answers.")));
    auto* menu = new QMenu(button);
    QAction* save = driftlab::addAction(*menu, "save_recipe", tr("&Save as…"));
    connect(save, &QAction::triggered, this, &FolderDialog::saveRecipeFile);
    connect(menu, &QMenu::aboutToShow, save, [this, save] { save->setEnabled(m_roster != nullptr); });
    connect(driftlab::addAction(*menu, "load_recipe", tr("&Use one from a file…")), &QAction::triggered, this,
            &FolderDialog::loadRecipeFile);
    menu->addSeparator();
    menu->addAction(tr("Go by the game's structure"), this, [this] { start(ImportRecipe(), nullptr); });
    for (const ImportRecipe& recipe : shippedRecipes())
        menu->addAction(QString::fromStdString(recipe.name), this,
                        [this, recipe] { start(recipe, nullptr); });
    button->setMenu(menu);
    return button;
}

void FolderDialog::start(const std::optional<ImportRecipe>& recipe, const std::shared_ptr<const Game>& game)
{
    m_body->setEnabled(false);
    m_accept->setEnabled(false);
    m_progress->show();
    m_runner.start([this, recipe, game](const JobContext& job, const auto& publish) {
        Outcome outcome;
        try {
            OpenGame open = game && recipe ? OpenGame{m_folder, game, *recipe}
                                           : openGame(m_folder, recipe, m_preset, m_presetPath, job);
            job.report(0);
            outcome.roster = std::make_shared<const GameRoster>(rosterOf(std::move(open), job));
            outcome.usual = usualMembers(m_preset, m_presetPath, *outcome.roster);
            if (outcome.usual.empty() || earlierImportOf(m_folder, false, m_preset, m_presetPath) != nullptr)
                for (const ImportedRow& row :
                     importGame(m_preset, m_presetPath, *outcome.roster, {outcome.usual}).rows)
                    std::ranges::transform(row.kept, std::back_inserter(outcome.kept),
                                           &QString::fromStdString);
        } catch (const Refusal& refusal) {
            outcome.problem = refusal.message();
        }
        publish(std::move(outcome));
    });
}

void FolderDialog::poll()
{
    // Only the reading of files knows how far it has got.
    constexpr int steps = 100;
    m_progress->setMaximum(m_runner.progress() > 0 ? steps : 0);
    m_progress->setValue(static_cast<int>(m_runner.progress() * steps));
    if (std::optional<Outcome> outcome = m_runner.take())
        showOutcome(std::move(*outcome));
}

/// An answer leaves the ticks as they are.
std::vector<bool> FolderDialog::ticksFor(const Outcome& outcome) const
{
    std::vector<bool> ticks = outcome.usual;
    if (earlierImportOf(m_folder, false, m_preset, m_presetPath) == nullptr)
        tickOnlyAFew(ticks, *outcome.roster);
    std::map<std::pair<Role, std::string>, bool> former;
    for (std::size_t member = 0; m_roster && member < m_roster->members.size(); ++member)
        former[{m_roster->members[member].role, m_roster->members[member].id}] = m_ships->ticks()[member];
    for (std::size_t member = 0; member < ticks.size(); ++member)
        if (const auto tick =
                former.find({outcome.roster->members[member].role, outcome.roster->members[member].id});
            tick != former.end())
            ticks[member] = tick->second;
    return ticks;
}

void FolderDialog::showOutcome(Outcome outcome)
{
    m_progress->hide();
    m_problem->setText(outcome.kept.isEmpty() ? outcome.problem
                                              : tr("Keeps your changes: %1").arg(shortList(outcome.kept)));
    m_problem->setHidden(m_problem->text().isEmpty());
    m_overwrites->setHidden(outcome.kept.isEmpty());
    if (!outcome.roster) {
        m_summary->setText(QDir::toNativeSeparators(m_folder));
        m_body->setEnabled(m_roster != nullptr);
        m_accept->setEnabled(m_roster != nullptr);
        return;
    }
    m_answer->showDoubt(nullptr, nullptr);
    m_ships->showRoster(outcome.roster, ticksFor(outcome));
    m_ships->filter(m_search->text());
    m_roster = std::move(outcome.roster);
    m_body->setEnabled(true);
    showAudit();
    m_accept->setFocus();
}

void FolderDialog::showAudit()
{
    const std::vector<bool>& ticks = m_ships->ticks();
    std::size_t ships = 0;
    std::size_t ticked = 0;
    for (std::size_t member = 0; member < ticks.size(); ++member) {
        const Found& found = m_roster->members[member];
        ships += found.role == Role::Ship ? 1 : 0;
        ticked += found.role == Role::Ship && ticks[member] ? 1 : 0;
    }
    const std::string& recipe = m_roster->open.recipe.name;
    QString summary = tr("Found in %1. Ships: %2. Weapons and parts: %3.")
                          .arg(recipe.empty() ? QDir(m_folder).dirName() : QString::fromStdString(recipe),
                               countText(ships), countText(ticks.size() - ships));
    if (ticked < ships)
        summary += u' ' + tr("%1 ships are ticked. The matrix flies every pair, so a few fill it soonest.")
                              .arg(countText(ticked));
    m_summary->setText(summary);
    m_accept->setEnabled(std::ranges::count(ticks, true) > 0);

    const int current = m_audit->indexOfTopLevelItem(m_audit->currentItem());
    m_audit->setCurrentItem(nullptr);
    m_audit->clear();
    m_doubts.clear();
    for (const std::vector<const Doubt*>& alike : gatherAlike(m_roster->audit, [&ticks](const Doubt& doubt) {
             return !doubt.member || ticks[*doubt.member];
         })) {
        QStringList names;
        for (const Doubt* doubt : alike)
            names += namesIn(*doubt, *m_roster);
        names.removeDuplicates();
        const Doubt& first = *m_doubts.emplace_back(alike.front());
        auto* item =
            new QTreeWidgetItem(m_audit, {translated(doubtKinds[static_cast<std::size_t>(first.kind)].label),
                                          subjectOf(first), shortList(names)});
        item->setForeground(0, first.kind == DoubtKind::Unmodelled ? theme::faint : theme::impact);
        item->setToolTip(1, plainToolTip(item->text(1)));
        item->setToolTip(2, plainToolTip(item->text(2)));
    }
    m_auditNote->setText(m_doubts.empty()
                             ? tr("Audit: nothing is in doubt.")
                             : tr("Audit: what to distrust. Settle each here, or import as it is."));
    m_audit->setCurrentItem(
        m_audit->topLevelItem(std::min(std::max(current, 0), m_audit->topLevelItemCount() - 1)));
}

void FolderDialog::loadRecipeFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Use a recipe"), m_folder, tr("Recipes (*.json)"));
    try {
        if (!path.isEmpty())
            start(loadRecipe(path), nullptr);
    } catch (const Refusal& refusal) {
        showProblem(this, tr("The recipe could not be read."), refusal.message());
    }
}

void FolderDialog::saveRecipeFile()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Save the recipe"),
                                                      QDir(m_folder).filePath(QStringLiteral("recipe.json")),
                                                      tr("Recipes (*.json)"));
    try {
        if (!path.isEmpty())
            writeAtomically(path, recipeText(m_roster->open.recipe));
    } catch (const Refusal& refusal) {
        showProblem(this, tr("The file was not saved."), refusal.message());
    }
}

/// Enter in a field applies an answer or ends a search, and is not meant to close the dialog too.
void FolderDialog::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || focusWidget() == m_accept)
        QDialog::keyPressEvent(event);
}

bool FolderDialog::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(*this, next);
}

void FolderDialog::accept()
{
    if (!m_accept->isEnabled())
        return;
    try {
        m_result =
            importGame(m_preset, m_presetPath, *m_roster, {m_ships->ticks(), m_overwrites->isChecked()});
        QDialog::accept();
    } catch (const Refusal& refusal) {
        m_problem->setText(refusal.message());
        m_problem->show();
    }
}

} // namespace driftlab
