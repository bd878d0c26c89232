#pragma once

#include "document/document.h"
#include "search/search_dialog.h"
#include "shell/actions.h"

class QMenuBar;

namespace driftlab {

class ParameterPanel;

/// The one search for every command of the menus, and every value of the preset.
class SearchController : public QObject {
    Q_OBJECT

public:
    SearchController(Document& document, ParameterPanel& panel, QMenuBar& bar, const Menus& menus);

signals:
    /// The panel of sliders must come on show.
    void slidersWanted();

private:
    void search();
    void addValues(std::vector<SearchEntry>& entries, const QStringList& words);
    void addGear(std::vector<SearchEntry>& entries, DefinitionKind kind, std::uint32_t place);
    void addKeys(std::vector<SearchEntry>& entries, std::span<const Key> keys, const QString& owner);

    Document* m_document;
    ParameterPanel* m_panel;
    QMenuBar* m_bar;
};

} // namespace driftlab
