#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace driftlab {

/// Something that a search can find.
struct SearchEntry {
    QString title;
    QString place;    ///< where it is, such as its menu or its ship
    QString keys;     ///< its shortcut or its value
    QString keywords; ///< find it too, but are not shown
    std::function<void()> choose;
};

/// Those that have every word somewhere, with the best matches of their titles first.
std::vector<SearchEntry> bestMatches(std::vector<SearchEntry> entries, const QStringList& words);

/// A box to type in, above what that finds.
class SearchDialog : public QDialog {
    Q_OBJECT

public:
    /// Gives the entries that may match some words.
    using Source = std::function<std::vector<SearchEntry>(const QStringList& words)>;

    SearchDialog(Source source, QWidget* parent);

    /// Only once it is accepted.
    const SearchEntry& chosen() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    Source m_source;
    QLineEdit* m_words;
    QTreeWidget* m_list;
    std::vector<SearchEntry> m_found;
};

} // namespace driftlab
