#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace driftlab {

/// The manual's pages, which are compiled in, beside a list of them.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// By its file's name, such as "glossary.md".
    void showPage(const QString& page);

private:
    QListWidget* m_contents;
    QTextBrowser* m_page;
};

} // namespace driftlab
