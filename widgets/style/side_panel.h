#pragma once

#include <QScrollArea>

class QToolButton;
class QVBoxLayout;

namespace driftlab {

/// A scrolling column of sections that fold.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);

    /// `name` is the fold's object name. The section starts unfolded.
    void addSection(const char* name, const QString& title, QWidget* body);

    /// Takes a whole section away, heading and all, or brings it back as it was folded.
    void setSectionShown(const QWidget* body, bool isShown);

    /// Above the sections.
    void addHeader(QWidget* header);

    /// Below the sections so far, and never folded.
    void addRemark(QWidget* remark);

    /// Unfolds the section that holds a widget, and scrolls to that.
    void reveal(QWidget* widget);

    /// Names, to remember.
    QStringList foldedSections() const;
    void setFoldedSections(const QStringList& names);

signals:
    /// Whatever holds the panel should bring it to the front.
    void revealed();

private:
    QVBoxLayout* m_column;
    std::vector<std::pair<QToolButton*, QWidget*>> m_sections;
};

} // namespace driftlab
