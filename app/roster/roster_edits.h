#pragma once

#include "document/document.h"
#include "parameters/parameter_panel.h"

#include <QCoreApplication>
#include <QMenu>

namespace driftlab {

/// What the controllers that add to the roster and delete from it have in common.
class RosterEdits {
    Q_DECLARE_TR_FUNCTIONS(RosterEdits)

public:
    using Removal = std::function<Uses(Preset&, Scenario&)>;

    RosterEdits(Document& document, ParameterPanel& panel) : m_document(&document), m_panel(&panel) {}

    Document& document() const { return *m_document; }
    ParameterPanel& panel() const { return *m_panel; }
    QWidget* window() const { return m_panel->window(); }
    const Parameters& parameters() const { return m_document->parameters(); }
    std::uint32_t editedPlace() const;
    QString editedName() const;
    /// With the first number that gives a free id.
    QString nameForCopy(const QString& name) const;

    // These say why if they return false.
    bool hasRoomFor(DefinitionKind kind) const;
    /// Makes the edit, unless it would pass a limit or let guns split without end.
    bool apply(Parameters after, const QString& description) const;

    /// Asks first if it `alwaysAsks`, or if anything else goes with what is removed.
    void remove(const QString& question, const QString& description, bool alwaysAsks,
                const Removal& removal) const;

    /// One that deletes itself once it has been shown.
    QMenu& makeMenu(const char* name) const;
    /// `act` runs once the menu is gone, so that it may open a dialog. It is dropped if the preset's
    /// definitions have changed meanwhile, so it may hold their places.
    QAction* offer(QMenu& menu, const QString& name, const QString& text, std::function<void()> act) const;

private:
    Document* m_document;
    ParameterPanel* m_panel;
};

/// A line of a menu that says what follows.
void addCaption(QMenu& menu, const QString& text);

} // namespace driftlab
