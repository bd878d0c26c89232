#pragma once

#include "import/importer.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace driftlab {

class ImportPreview;
class LinkTable;
class SheetQuestions;

/// Maps the fields of some files once, and previews the ship or weapon that each of their rows becomes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Files that were imported before start with their mapping of then.
    ImportDialog(Import import, Preset preset, QString presetPath, QWidget* parent);

    /// Only once it is accepted.
    const Imported& imported() const { return m_result; }

    void accept() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void read();
    void preview();

    Import m_import;
    Preset m_preset;
    QString m_presetPath;
    bool m_isMapped = false;
    ImportSource m_source;
    QStringList m_renamedFields; ///< warnings
    Imported m_result;

    SheetQuestions* m_questions = nullptr;
    LinkTable* m_table;
    QComboBox* m_mounts;
    ImportPreview* m_preview;
    QCheckBox* m_overwrites;
    QLabel* m_problem;
    QPushButton* m_accept = nullptr;
};

} // namespace driftlab
