#include "timeline/compare_controller.h"

#include "files/file_controller.h"
#include "library/library.h"
#include "style/theme.h"
#include "timeline/damage_table.h"

#include <QFileDialog>

namespace driftlab {
namespace {

std::optional<Parameters> pinnedIn(const Document& document)
{
    const auto& pin = document.pin();
    return pin ? std::optional(pin->parameters) : std::nullopt;
}

} // namespace

CompareController::CompareController(Document& document, Simulation& simulation, SidePanel& panel,
                                     const Menus& menus)
    : m_document(&document),
      m_table(new DifferenceTable),
      m_pin(addAction(*menus.analyse, "pin", tr("&Pin to compare"), Qt::Key_K))
{
    m_pin->setIcon(theme::icon("pin"));
    m_pin->setToolTip(tr("Keeps the present values, to compare later changes with (K)"));
    connect(m_pin, &QAction::triggered, this, [this] {
        m_document->commitPendingEdit();
        m_document->setPin(Pin{.name = m_document->name(FileKind::Preset),
                               .parameters = m_document->parameters(),
                               .links = m_document->preset().links});
    });

    QMenu& others = *menus.analyse->addMenu(tr("Pin a&nother preset"));
    for (const QString& path : shippedFiles(FileKind::Preset))
        connect(addAction(others, qPrintable("pin" + path),
                          menuText(QString::fromStdString(loadPreset(path).name))),
                &QAction::triggered, this, [this, path] { pinFile(path); });
    others.addSeparator();
    QAction* browse = addAction(others, "pin_file", tr("From a &file…"));
    browse->setIconText(tr("File…"));
    connect(browse, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(m_table->window(), tr("Pin a preset"), {},
                                                          tr("Driftlab files (*.json);;All files (*)"));
        if (!path.isEmpty())
            pinFile(path);
    });

    m_swap = addAction(*menus.analyse, "swap", tr("&Swap with the pinned values"), Qt::Key_B);
    m_swap->setIconText(tr("Swap"));
    m_swap->setAutoRepeat(false);
    connect(m_swap, &QAction::triggered, &document, &Document::swapWithPin);
    m_unpin = addAction(*menus.analyse, "unpin", tr("&Unpin"));
    m_unpin->setIconText(tr("Unpin"));
    connect(m_unpin, &QAction::triggered, this, [this] { m_document->setPin(std::nullopt); });

    m_table->addButtons({browse, m_swap, m_unpin});
    panel.addSection("compare", tr("Changes since pinning"), m_table);
    auto* damage = new DamageTable;
    panel.addSection("damage", tr("Damage"), damage);
    connect(&simulation, &Simulation::flightFrameArrived, damage,
            [damage](const std::shared_ptr<const Frame>& frame) { damage->showFrame(*frame); });
    connect(&document, &Document::pinChanged, this, [this, &simulation] {
        simulation.worker().compareWith(pinnedIn(*m_document));
        refresh();
    });
    connect(&document, &Document::parametersChanged, this, &CompareController::refresh);
    refresh();
}

void CompareController::pinFile(const QString& path)
{
    const auto contents = loadOrExplain(m_table->window(), path, FileKind::Preset);
    if (!contents)
        return;
    const auto& preset = std::get<Preset>(*contents);
    const QString name = QString::fromStdString(preset.name).simplified();
    m_document->setPin(Pin{name.isEmpty() ? QFileInfo(path).completeBaseName() : name, preset.parameters});
}

void CompareController::refresh()
{
    m_swap->setEnabled(m_document->pin().has_value());
    m_unpin->setEnabled(m_swap->isEnabled());
    m_table->showDifferences(m_document->parameters(), pinnedIn(*m_document), caption());
}

QString CompareController::caption() const
{
    const auto& pin = m_document->pin();
    if (!pin)
        return tr("Press “Pin to compare”, and then drag a slider. A ghost with the pinned values flies "
                  "beside you.");
    return (pin->isSwapped ? tr("Swapped: the sliders hold %1, and your own values are pinned.")
                           : tr("Pinned: %1."))
        .arg(pin->name.left(80));
}

} // namespace driftlab
