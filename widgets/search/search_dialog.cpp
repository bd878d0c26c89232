#include "search/search_dialog.h"

#include "style/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace driftlab {

std::vector<SearchEntry> bestMatches(std::vector<SearchEntry> entries, const QStringList& words)
{
    const auto hasAll = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    enum class Match : std::uint8_t { Exact, Start, Title, Place, Keywords, None };
    const QString phrase = words.join(u' ');
    std::multimap<Match, SearchEntry*> ranked;
    for (SearchEntry& entry : entries) {
        const QString named = entry.title + u' ' + entry.place;
        const std::array holds{entry.title.compare(phrase, Qt::CaseInsensitive) == 0,
                               entry.title.startsWith(phrase, Qt::CaseInsensitive), hasAll(entry.title),
                               hasAll(named), hasAll(named + u' ' + entry.keywords)};
        ranked.emplace(static_cast<Match>(std::ranges::find(holds, true) - holds.begin()), &entry);
    }
    ranked.erase(Match::None);
    std::vector<SearchEntry> best;
    best.reserve(ranked.size());
    for (const auto& [match, entry] : ranked)
        best.push_back(std::move(*entry));
    return best;
}

SearchDialog::SearchDialog(Source source, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Search"));
    m_words->setPlaceholderText(tr("Find a command or a slider"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_list->setAccessibleName(tr("What was found"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setStyleSheet(QStringLiteral("QTreeView::item { padding: 3px 4px; } QTreeView::item:selected { "
                                         "background: #1b3444; color: palette(highlight); }"));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    resize(fontMetrics().horizontalAdvance(u'0') * 90, fontMetrics().height() * 24);
    connect(m_words, &QLineEdit::textChanged, this, &SearchDialog::refresh);
    connect(m_list, &QTreeWidget::itemClicked, this, [this] { done(m_found.empty() ? Rejected : Accepted); });
    refresh();
}

const SearchEntry& SearchDialog::chosen() const
{
    return m_found[m_list->currentIndex().row()];
}

void SearchDialog::refresh()
{
    constexpr std::size_t mostShown = 100;
    const QStringList words =
        m_words->text().normalized(QString::NormalizationForm_KC).split(u' ', Qt::SkipEmptyParts);
    m_found = bestMatches(m_source(words), words);
    m_found.resize(std::min(m_found.size(), mostShown));
    m_list->clear();
    for (const SearchEntry& entry : m_found) {
        auto* row = new QTreeWidgetItem(m_list, {entry.title, entry.place, entry.keys});
        row->setForeground(1, theme::faint);
        row->setForeground(2, theme::faint);
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (m_found.empty())
        (new QTreeWidgetItem(m_list, {tr("Nothing matches.")}))->setFlags(Qt::NoItemFlags);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

/// The keys that the box leaves over arrive here.
void SearchDialog::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int row = m_list->currentIndex().row() + (key == Qt::Key_Down ? 1 : -1);
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        if (row >= 0 && row < std::ssize(m_found))
            m_list->setCurrentItem(m_list->topLevelItem(row));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !m_found.empty()) {
        accept();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace driftlab
