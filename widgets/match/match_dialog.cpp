#include "match/match_dialog.h"

#include "match/path_view.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace driftlab {
namespace {

/// With the digits that a fit can tell.
QString fittedText(const ParameterSpec& spec, double value)
{
    return spec.isNumeric() && value != 0 ? withUnit(roundedText(value, 5), translated(spec.unit))
                                          : valueText(spec, value);
}

QString notesOn(const TraceFit& fit)
{
    QStringList notes;
    QStringList unknown;
    for (const Key& key : fit.unknown)
        unknown += fullLabel(key.ownedBy({}));
    if (fit.matches() && !unknown.isEmpty())
        notes += MatchDialog::tr("This flight did not show these, so they stay as they are: %1.")
                     .arg(unknown.join(MatchDialog::tr(", ")));
    double seconds = 0;
    for (const Range skipped : fit.flight.skipped)
        seconds += skipped.width();
    if (!fit.flight.skipped.empty())
        notes += MatchDialog::tr("Wraps, collisions, deaths and pauses were left out: %1 s in all.")
                     .arg(roundedText(seconds, 2));
    return notes.join(u'\n');
}

} // namespace

MatchDialog::MatchDialog(const QString& shipName, QWidget* parent)
    : QDialog(parent),
      m_verdict(plainLabel(tr("Fitting…"))),
      m_paths(new PathView),
      m_changes(new QTableWidget(0, 4)),
      m_notes(noteLabel())
{
    setWindowTitle(tr("Match %1 to my game").arg(shipName.left(60)));
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setWordWrap(true);
    m_changes->setAccessibleName(tr("Changes"));
    m_changes->setHorizontalHeaderLabels({tr("Value"), tr("Now"), tr("In your game"), QString()});
    m_changes->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_changes->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_changes->verticalHeader()->hide();
    m_changes->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_changes->setShowGrid(false);
    m_changes->setWordWrap(false);
    m_changes->setTabKeyNavigation(false);
    m_changes->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_apply = buttons->button(QDialogButtonBox::Ok);
    m_apply->setText(tr("Use these values"));
    m_apply->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* columns = new QHBoxLayout;
    columns->addWidget(m_paths, 1);
    columns->addWidget(m_changes);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_verdict);
    layout->addLayout(columns, 1);
    layout->addWidget(m_notes);
    layout->addWidget(buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 140, fontMetrics().height() * 32);
}

void MatchDialog::showFit(const TraceFit& fit, const QString& verdict, std::span<const Change> changes)
{
    const bool isNeedless = fit.matches() && changes.empty();
    m_verdict->setText(isNeedless ? verdict + u' ' + tr("The ship has these values already.") : verdict);
    setTextColour(*m_verdict, fit.matches() ? theme::velocity : theme::impact);
    m_paths->showFlight(fit.flight, fit.isYDown);
    m_notes->setText(notesOn(fit));
    if (fit.matches() && !isNeedless) {
        listChanges(changes);
        m_apply->setEnabled(true);
        m_apply->setFocus();
    }
}

void MatchDialog::showFailure(const QString& reason)
{
    m_verdict->setText(reason);
    setTextColour(*m_verdict, theme::impact);
}

void MatchDialog::listChanges(std::span<const Change> changes)
{
    for (const auto& [key, before, after, remark] : changes) {
        m_changes->insertRow(m_changes->rowCount());
        const QStringList texts{fullLabel(key.ownedBy({})), fittedText(key.spec(), before),
                                fittedText(key.spec(), after), remark};
        for (int column = 0; const QString& text : texts)
            m_changes->setItem(m_changes->rowCount() - 1, column++, new QTableWidgetItem(text));
    }
    m_changes->resizeColumnsToContents();
    for (int column = 0; column < m_changes->columnCount(); ++column)
        m_changes->setColumnWidth(column, m_changes->columnWidth(column) + fontMetrics().height());
    m_changes->show();
}

} // namespace driftlab
