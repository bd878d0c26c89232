#pragma once

#include "formats/text/names.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

namespace driftlab {

/// Asks for the name of a ship, a weapon or an effect. It shows the id that the name gives, and takes none
/// that cannot be used.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// `own` is the id of what is being renamed, which does not count as taken.
    NameDialog(const QString& title, const QString& name, const Parameters& parameters, Id own,
               QWidget* parent);

    /// Adds a check box that starts ticked.
    void offer(const QString& option);

    Id id() const { return idForName(m_name->text()); }
    std::string name() const { return m_name->text().simplified().toStdString(); }
    bool isOptionTaken() const { return !m_option->text().isEmpty() && m_option->isChecked(); }

private:
    QString problem() const;
    void judge();

    const Parameters* m_parameters;
    Id m_own;
    QLineEdit* m_name;
    QLabel* m_verdict;
    QCheckBox* m_option;
    QDialogButtonBox* m_buttons;
};

} // namespace driftlab
