#pragma once

#include "game/link_table.h"
#include "links/exchange.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace driftlab {

class SheetQuestions;

/// Lists a game file's numbers with the parameters that they seem to be, for the designer to confirm.
class LinkDialog : public QDialog {
    Q_OBJECT

public:
    /// Links the values of `ship` and its weapons. The file must outlive it.
    LinkDialog(GameFile& file, Preset preset, const ShipDefinition& ship, QString presetPath,
               QWidget* parent);

    /// The preset with the ship's links to this file replaced, and pulled. Only once it is accepted.
    const Pull& pulled() const { return m_result; }

    void accept() override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    SheetLayout sheetLayout() const;
    bool isOfThisFile(const Link& link) const;
    bool isEditedHere(const Link& link) const;
    void readFields();
    void read();
    void preselectOwner(const std::string& linkedOwner);
    void chooseOwner();
    bool isOfChosenOwner(const GameField& field) const;
    void showFields(std::vector<Link> links);

    GameFile* m_file;
    Preset m_preset;
    LinkScope m_scope;
    QStringList m_shipNames; ///< its name and its id, by which a sheet may know it
    QString m_presetPath;
    std::vector<SuggestedField> m_fields;
    std::vector<std::string> m_owners; ///< by item of their box; the empty one stands for all
    Pull m_result;

    QComboBox* m_owner;
    QLineEdit* m_search;
    QCheckBox* m_onlyLikely;
    SheetQuestions* m_questions = nullptr;
    LinkTable* m_table;
    QLabel* m_count;
    QLabel* m_problem;
    QPushButton* m_link = nullptr;
};

} // namespace driftlab
