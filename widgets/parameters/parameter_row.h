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

    /// `saved` is what reset goes back to.
    void showValues(const Parameters& present, const Parameters& saved);

    /// `place` is empty if it is not linked.
    void showLink(const QString& place);

    /// Dims a parameter that has no effect in flight, and notes a value that is not the preset's.
    void showInFlight(const Parameters& inFlight, bool overridden);

signals:
    /// `dragging` edits, up to the next finished(), make one step to undo.
    void edited(const driftlab::Setting& setting, bool dragging);

    /// The user has let go of the editor.
    void finished();

private:
    QWidget* makeNumberEditor(QGridLayout& layout);
    QWidget* makeFlagEditor();
    QWidget* makeChoiceEditor();
    void showEffect(bool hasEffect);
    void enter(double value);

    Key m_key;
    const ParameterSpec* m_spec;
    QLabel* m_label;
    QLabel* m_link;
    QLabel* m_overridden;
    QToolButton* m_reset;
    std::function<void(double)> m_showValue;
    double m_savedValue = 0;
};

} // namespace driftlab
