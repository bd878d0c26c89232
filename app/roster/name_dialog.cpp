#include "roster/name_dialog.h"

#include "formats/text/names.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QFormLayout>
#include <QPushButton>

namespace driftlab {

NameDialog::NameDialog(const QString& title, const QString& name, const Parameters& parameters, Id own,
                       QWidget* parent)
    : QDialog(parent),
      m_parameters(&parameters),
      m_own(std::move(own)),
      m_name(new QLineEdit(name)),
      m_verdict(noteLabel()),
      m_option(new QCheckBox),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    m_name->setMaxLength(200);
    m_name->selectAll();
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumSize(46 * fontMetrics().horizontalAdvance(u'0'), 4 * fontMetrics().lineSpacing());
    m_option->setChecked(true);
    m_option->hide();
    connect(m_name, &QLineEdit::textChanged, this, &NameDialog::judge);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Name"), m_name);
    layout->addRow(m_verdict);
    layout->addRow(m_option);
    layout->addRow(m_buttons);
    judge();
}

void NameDialog::offer(const QString& option)
{
    m_option->setText(option);
    m_option->show();
}

QString NameDialog::problem() const
{
    if (id().empty())
        return tr("Type a name with a letter or a digit in it.");
    const QString reason = id() == m_own ? QString() : problemWithNewId(id(), *m_parameters);
    return reason.isEmpty() ? reason : tr("That name cannot be used: %1").arg(reason);
}

void NameDialog::judge()
{
    const QString refusal = problem();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(refusal.isEmpty());
    m_verdict->setText(
        refusal.isEmpty()
            ? tr("Its id, which files and the command line use, will be “%1”.").arg(keyText(id().text()))
            : refusal);
    setTextColour(*m_verdict, refusal.isEmpty() || m_name->text().isEmpty() ? theme::faint : theme::target);
}

} // namespace driftlab
