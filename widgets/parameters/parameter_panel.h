#pragma once

#include "parameters/panel_outline.h"
#include "text/display_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QMap>
#include <QScrollArea>
#include <QVBoxLayout>
#include <memory>

namespace driftlab {

class MountEditor;
class NameBox;
class ParameterSection;
class Slider;

/// One ship's parameters with those of its weapons and of the world, in sections that fold, under a search
/// box.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParameterPanel(QWidget* parent = nullptr);

    /// Puts it above the search box.
    void addHeader(QWidget* header);
    MountEditor& mountEditor() const { return *m_mountEditor; }

    /// `ship` must be one of those that are `present`.
    void showValues(const Parameters& present, std::shared_ptr<const Parameters> saved, const Id& ship);
    void showLinks(LinkMarks links);
    /// The values in force, of which the `overridden` ones are not the preset's.
    void showInFlight(std::shared_ptr<const Parameters> inFlight, const KeySet& overridden);
    /// Unfolds a weapon's section and scrolls to it, whether or not the ship carries it.
    void revealWeapon(const Id& weapon);

    /// Those that are not folded away.
    std::vector<Slider*> unfoldedSliders() const;

    void startSearch();

    /// To remember: the names of the folds that are open, and after a "!" of those that have been closed.
    QStringList folds() const;
    void setFolds(const QStringList& names);

signals:
    /// `dragging` edits, up to the next finished(), make one step to undo.
    void edited(const std::vector<driftlab::Setting>& settings, bool dragging);
    void finished();
    /// Other sliders are on show.
    void foldsChanged();
    void weaponMenuRequested(const driftlab::Id& weapon, QPoint position);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const ShipDefinition& ship() const;
    std::optional<std::uint32_t> listOtherWeapons();
    void refresh();
    void scrollTo(const ParameterSection& section);
    void arrangeSections();
    ParameterSection* makeSection(const SectionOutline& outline);
    void edit(const Setting& setting, bool dragging);

    QLineEdit* m_search;
    QLabel* m_nothingFound;
    QScrollArea* m_scroller;
    QVBoxLayout* m_list;
    MountEditor* m_mountEditor;
    NameBox* m_otherWeapons;
    std::vector<ParameterSection*> m_sections;
    QMap<QString, bool> m_folds; ///< whether each is open, also for sections that are not on show
    std::vector<Key> m_shownKeys;

    Parameters m_present;
    std::shared_ptr<const Parameters> m_saved = std::make_shared<const Parameters>();
    LinkMarks m_links;
    Id m_ship = playerId;
    std::vector<Id> m_otherIds; ///< in the order of their drop-down
    Id m_otherWeapon;
    std::shared_ptr<const Parameters> m_inFlight = std::make_shared<const Parameters>();
    KeySet m_overridden;
};

} // namespace driftlab
