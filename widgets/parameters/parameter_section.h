#pragma once

#include "parameters/panel_outline.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <map>

namespace driftlab {

class ParameterRow;
class ReferenceRow;

/// A heading that folds a few main rows, and the rest behind a second fold. A row is made when it is first
/// shown.
class ParameterSection : public QWidget {
    Q_OBJECT

public:
    struct Folds {
        bool isOpen = false;
        bool showsMore = false;
    };

    /// `lead`, if any, stands above the rows.
    ParameterSection(const SectionOutline& outline, QWidget* lead, QWidget* parent);

    const SectionOutline& outline() const { return m_outline; }
    /// Takes effect with the next showRows().
    void setOutline(SectionOutline outline);

    void showRows(Folds folds);
    const std::vector<ParameterRow*>& shownRows() const { return m_shown; }

    static QString moreFoldOf(const QString& name) { return name + QStringLiteral("/more"); }

signals:
    void foldToggled(const QString& name, bool open);
    void edited(const driftlab::Setting& setting, bool dragging);
    void finished();
    void baseValueRequested(const driftlab::Key& key);
    void modifierRemovalRequested(const driftlab::Key& key);

    // From a weapon's or an effect's section. A position is on the screen.
    void menuRequested(const driftlab::Id& definition, QPoint position);
    void referenceMenuRequested(const driftlab::Id& weapon, const driftlab::ReferenceSpec* reference,
                                QPoint position);
    void modifierRequested(const driftlab::Id& effect);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeFold(const QString& name);
    void showRow(std::size_t place, bool shown);
    void showReferences(Folds folds);
    ReferenceRow& rowFor(const ReferenceSpec& reference);
    void showHeading();

    SectionOutline m_outline;
    QGridLayout* m_grid;
    QToolButton* m_heading;
    QLabel* m_note;
    QToolButton* m_more;
    QWidget* m_lead;
    QVBoxLayout* m_mainReferences;
    QVBoxLayout* m_moreReferences;
    QToolButton* m_addModifier = nullptr; ///< only an effect has it
    std::map<const ReferenceSpec*, ReferenceRow*> m_references;
    std::vector<ParameterRow*> m_rows; ///< by key; null until shown
    std::vector<ParameterRow*> m_shown;
    std::map<std::string_view, QLabel*> m_captions; ///< by group
};

} // namespace driftlab
