#include "match/live_controller.h"

#include "formats/refusal.h"
#include "links/conversion.h"
#include "model/effects/ship_values.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace driftlab {
namespace {

constexpr auto godotSetting = "godot/program";
constexpr auto projectSetting = "godot/project";

} // namespace

LiveController::LiveController(Session& session, MatchController& matching, ChartController& charts,
                               LiveBar& bar, QSettings& settings, const Menus& menus)
    : m_document(&session.document),
      m_matching(&matching),
      m_charts(&charts),
      m_bar(&bar),
      m_settings(&settings)
{
    connect(addAction(*menus.game, "run_in_godot", tr("Run in &Godot"), Qt::Key_F5), &QAction::triggered,
            this, &LiveController::start);
    menus.game->addSeparator();
    bar.hide();
    connect(&bar, &LiveBar::fitWanted, this, &LiveController::fitFlight);
    connect(&bar, &LiveBar::stopWanted, this, [this] { m_game->hasEnded() ? close() : m_game->stop(); });
    connect(m_document, &Document::parametersChanged, this, &LiveController::sendNumbers);
    connect(m_document, &Document::linksChanged, this, &LiveController::sendNumbers);
    connect(m_document, &Document::linksChanged, this, &LiveController::showStatus);
    connect(m_document, &Document::opened, this, [this](FileKind kind) {
        if (kind == FileKind::Preset)
            close();
    });
    connect(&session.clock, &RefreshClock::ticked, this, [this] {
        if (!std::exchange(m_hasNewRows, false))
            return;
        m_bar->offerFit(m_flight.take() != nullptr);
        if (!m_game->hasEnded())
            m_charts->showGame([this] { return m_flight.review(); });
    });
}

void LiveController::start()
{
    m_document->commitPendingEdit();
    const QString project = chooseProject();
    const QString godot = project.isEmpty() ? QString() : chooseGodot();
    if (godot.isEmpty())
        return;
    close();
    try {
        m_game = std::make_unique<RunningGame>(planLiveRun(project, m_document->preset(),
                                                           m_document->path(FileKind::Preset),
                                                           m_document->editedShip().id),
                                               godot);
    } catch (const Refusal& refusal) {
        showProblem(m_bar->window(), tr("The game was not started."), refusal.message());
        return;
    }
    for (const LiveField& field : m_game->run().fields)
        m_fields.push_back({.sent = field.number});
    listenTo(*m_game);
    showStatus();
    m_bar->show();
    emit started();
}

QString LiveController::chooseProject()
{
    if (QString known = godotProjectFor(m_document->preset(), m_document->path(FileKind::Preset));
        !known.isEmpty())
        return known;
    const QString path = QFileDialog::getOpenFileName(m_bar->window(), tr("Choose your game's project.godot"),
                                                      m_settings->value(projectSetting).toString(),
                                                      tr("Godot projects (project.godot)"));
    if (path.isEmpty())
        return {};
    m_settings->setValue(projectSetting, path);
    return QFileInfo(path).path();
}

/// One that has failed to start a game is remembered as empty, so that the designer is asked.
QString LiveController::chooseGodot()
{
    QString program =
        m_settings
            ->value(godotSetting,
                    qEnvironmentVariable("GODOT4", QStandardPaths::findExecutable(QStringLiteral("godot"))))
            .toString();
    if (program.isEmpty())
        program = QFileDialog::getOpenFileName(m_bar->window(), tr("Choose the Godot 4 program"));
    if (const QFileInfo file(program); file.isBundle())
        program += QStringLiteral("/Contents/MacOS/Godot");
    if (!program.isEmpty())
        m_settings->setValue(godotSetting, program);
    return program;
}

void LiveController::listenTo(RunningGame& game)
{
    const LiveLink* link = &game.link();
    connect(link, &LiveLink::greeted, this, &LiveController::sendNumbers);
    connect(link, &LiveLink::rowArrived, this, &LiveController::takeRow);
    connect(link, &LiveLink::fieldReported, this, &LiveController::takeField);
    connect(link, &LiveLink::shipReported, this, [this](const QString& name) {
        if (std::exchange(m_shipName, name) != name)
            showStatus();
    });
    connect(&game, &RunningGame::stateChanged, this, &LiveController::takeState);
}

void LiveController::close()
{
    if (!m_game)
        return;
    m_game.reset();
    m_fields.clear();
    m_flight = {};
    m_shipName.clear();
    m_hasNewRows = false;
    m_bar->hide();
    m_bar->offerFit(false);
    m_charts->showGame(nullptr);
    emit linkMarksChanged(m_document->linkMarks());
}

void LiveController::sendNumbers()
{
    if (!m_game || !m_game->link().isConnected())
        return;
    const Parameters& parameters = m_document->parameters();
    if (const auto ship = parameters.findShip(m_game->run().ship))
        m_model = ShipValues(parameters, parameters.ships[*ship]).definition().ship;
    const std::vector<Link>& links = m_document->preset().links;
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const LiveField& field = m_game->run().fields[index];
        const auto link = std::ranges::find(links, field.parameter, &Link::parameter);
        const double number = link != links.end() ? numberFor(*link, parameters) : field.number;
        if (std::exchange(m_fields[index].sent, number) != number)
            m_game->link().setNumber(index, number);
    }
}

void LiveController::takeRow(const TraceRow& row)
{
    m_flight.add(row, m_model);
    m_hasNewRows = true;
}

void LiveController::takeField(std::size_t field, LiveLink::FieldState state, double number)
{
    const LiveField& linked = m_game->run().fields[field];
    if (linked.parameter.spec().group() == "ship")
        m_flight.noteNumber(linked.parameter, state == LiveLink::FieldState::Fixed ? linked.number : number);
    if (std::exchange(m_fields[field].state, state) != state)
        showStatus();
}

void LiveController::takeState()
{
    if (m_game->state() == RunningGame::State::NotStarted)
        m_settings->setValue(godotSetting, QString());
    if (m_game->hasEnded())
        m_charts->showGame(nullptr);
    showStatus();
}

void LiveController::showStatus()
{
    if (!m_game)
        return;
    LinkMarks marks = m_document->linkMarks();
    QStringList warnings;
    for (const auto& [key, reason] : reasonsNotLive()) {
        marks[key] += u'\n' + reason;
        warnings += fullLabel(key, m_document->parameters());
    }
    emit linkMarksChanged(marks);

    const bool hasFailed = m_game->hasEnded() && m_game->state() != RunningGame::State::Quit;
    const QString notLive =
        warnings.isEmpty() ? QString()
                           : tr("These act only after a push and a new run: %1.").arg(shortList(warnings));
    m_bar->showStatus(stateText(), hasFailed ? m_game->lastErrors() : notLive, m_game->hasEnded());
}

QString LiveController::stateText() const
{
    switch (m_game->state()) {
    case RunningGame::State::Importing:
        return tr("Godot has never opened this project, so it is importing a copy…");
    case RunningGame::State::Starting:
        return tr("Starting the game…");
    case RunningGame::State::Running:
        if (m_shipName.isEmpty())
            return tr("The game is running. No ship is in it yet; a link to one of the ship's values helps "
                      "to find it.");
        return (m_fields.empty() ? tr("Following “%1” in the game. Link its values to tune it live.")
                                 : tr("Following “%1” in the game. Linked sliders act on it at once."))
            .arg(m_shipName);
    case RunningGame::State::Hung:
        return tr("The game is not answering. Your values are safe, and it gets them if it recovers.");
    case RunningGame::State::Quit:
        return tr("The game has quit. Your values are still here to push.");
    case RunningGame::State::Crashed:
        return tr("The game has crashed. Your values are still here to push.");
    case RunningGame::State::NotStarted:
        return tr("Godot could not start the game. The next run asks where Godot 4 is.");
    case RunningGame::State::Dropped:
        break;
    }
    return tr(
        "The game sent something that is not Driftlab's, so it was stopped. Your values are still here.");
}

LinkMarks LiveController::reasonsNotLive() const
{
    LinkMarks reasons;
    if (m_game->hasEnded())
        return reasons;
    for (const Link& link : m_document->preset().links)
        reasons[link.parameter] =
            tr("It cannot act in the running game: it was linked since the game started, or "
               "its file is no script, scene or resource of that game.");
    for (std::size_t index = 0; const LiveField& field : m_game->run().fields) {
        if (m_fields[index++].state != LiveLink::FieldState::Fixed)
            reasons.erase(field.parameter);
        else if (reasons.contains(field.parameter))
            reasons[field.parameter] =
                tr("It cannot act in the running game, where it is a constant or a scene overrides it.");
    }
    return reasons;
}

void LiveController::fitFlight()
{
    if (const LiveFlight::Take* take = m_flight.take())
        m_matching->match(take->trace, m_game->run().ship, take->numbers);
}

} // namespace driftlab
