#pragma once

#include "model/table/key.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;
class QToolButton;

namespace driftlab {

/// One parameter's label, editor and reset button.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    explicit ParameterRow(const Key& key, QWidget* parent = nullptr);

    const Key& key() const { return m_key; }
    const ParameterSpec& spec() const { return *m_spec; }

    /// `saved` is what reset goes back to. The parts and abilities of `ship` are noted where they change it.
    void showValues(const Parameters& present, const Parameters& saved, const ShipDefinition& ship);

    /// `place` is empty if it is not linked.
    void showLink(const QString& place);

    /// Dims a parameter that has no effect in flight, and notes a value that is not the preset's.
    void showInFlight(const Parameters& inFlight, bool overridden);

signals:
    /// `dragging` edits, up to the next finished(), make one step to undo.
    void edited(const driftlab::Setting& setting, bool dragging);

    /// The user has let go of the editor.
    void finished();

    /// A variant is to follow its base in this value again.
    void baseValueRequested(const driftlab::Key& key);
    /// An effect is no longer to have this modifier.
    void removalRequested(const driftlab::Key& key);

private:
    QWidget* makeNumberEditor(QGridLayout& layout);
    QWidget* makeFlagEditor();
    QWidget* makeChoiceEditor();
    QToolButton* makeRemover();
    void showOverride(const Parameters& present);
    void showEffect(bool hasEffect);
    void enter(double value);

    Key m_key;
    const ParameterSpec* m_spec;
    QLabel* m_label;
    QLabel* m_link;
    QLabel* m_overridden;
    QLabel* m_flown;
    QLabel* m_base;
    QToolButton* m_reset;
    std::function<void(double)> m_showValue;
    double m_savedValue = 0;
    bool m_isSwitchedOnByPart = false;
};

} // namespace driftlab
