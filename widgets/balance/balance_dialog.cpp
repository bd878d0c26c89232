#include "balance/balance_dialog.h"

#include "style/controls.h"
#include "text/verdict_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace driftlab {
namespace {

QPushButton* dialogButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1String(name));
    button->setAutoDefault(false); // Enter in a field only takes in its number
    return button;
}

} // namespace

BalanceDialog::BalanceDialog(QWidget* parent)
    : QDialog(parent),
      m_form(new BalanceForm),
      m_verdict(plainLabel()),
      m_progress(new QProgressBar),
      m_result(new QTreeWidget),
      m_search(dialogButton("find_balance", tr("&Find a balance"))),
      m_cancel(dialogButton("cancel_balance", tr("&Cancel"))),
      m_apply(dialogButton("apply_balance", tr("&Apply")))
{
    setWindowTitle(tr("Balance"));
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress"));
    m_result->setAccessibleName(tr("Values"));
    m_result->setHeaderLabels({QString(), tr("Now"), tr("Balanced")});
    m_result->setRootIsDecorated(false);
    m_result->header()->setStretchLastSection(false);
    m_result->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_result->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    QPushButton* close = dialogButton("close_balance", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_search, &QPushButton::clicked, this, &BalanceDialog::searchRequested);
    connect(m_cancel, &QPushButton::clicked, this, &BalanceDialog::cancelRequested);
    connect(m_apply, &QPushButton::clicked, this, &BalanceDialog::applyRequested);

    auto* answer = new QVBoxLayout;
    answer->addWidget(m_verdict);
    answer->addWidget(m_progress);
    answer->addWidget(m_result, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addWidget(m_form, 1);
    columns->addLayout(answer, 1);
    QHBoxLayout* buttons = rowOf({m_search, m_cancel, nullptr, m_apply, close});
    buttons->setSpacing(8);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(buttons);
    resize(fontMetrics().horizontalAdvance(u'0') * 105, fontMetrics().height() * 29);
}

void BalanceDialog::showNote(const QString& note)
{
    m_verdict->setText(note);
    m_result->clear();
    m_progress->hide();
    m_search->setEnabled(true);
    m_cancel->setEnabled(false);
    m_apply->setText(tr("&Apply"));
    m_apply->setEnabled(false);
}

void BalanceDialog::showProgress(double share)
{
    if (!m_cancel->isEnabled())
        showNote(tr("Flying the roster with other values. You can go on working meanwhile."));
    m_progress->setValue(qRound(100 * share));
    m_progress->show();
    m_cancel->setEnabled(true);
    m_search->setEnabled(false);
}

void BalanceDialog::showBalance(const Balance& balance, const Lineup& lineup)
{
    constexpr std::size_t mostBlockers = 5;
    QStringList sentences{balanceText(balance, *lineup.preset)};
    for (const Blocker& blocker :
         std::span(balance.blockedBy).first(std::min(balance.blockedBy.size(), mostBlockers)))
        sentences += blockerText(blocker, namesIn(lineup), *lineup.preset);
    if (balance.blockedBy.size() > mostBlockers)
        sentences += tr("Other things in the way: %1.").arg(balance.blockedBy.size() - mostBlockers);
    showNote(sentences.join(u' '));
    showValues(balance, lineup);
    m_apply->setText(balance.isWorthApplying ? tr("&Apply") : tr("&Apply the nearest"));
    m_apply->setEnabled(!changesIn(balance, *lineup.preset).empty());
}

void BalanceDialog::showValues(const Balance& balance, const Lineup& lineup)
{
    const auto addGroup = [this](const QString& title) {
        auto* group = new QTreeWidgetItem(m_result, {title});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        return group;
    };
    QTreeWidgetItem* scores = addGroup(tr("Mean scores"));
    for (std::size_t ship = 0; const QString& name : namesIn(lineup)) {
        new QTreeWidgetItem(scores,
                            {name, meanScoreText(balance.before, ship), meanScoreText(balance.after, ship)});
        ++ship;
    }
    QTreeWidgetItem* values = addGroup(tr("Changes"));
    const Parameters& preset = *lineup.preset;
    for (const auto& [key, value] : changesIn(balance, preset))
        new QTreeWidgetItem(values,
                            {fullLabel(key, preset), roundedText(key.get(preset), 5), roundedText(value, 5)});
    m_result->expandAll();
}

} // namespace driftlab
