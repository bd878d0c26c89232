#pragma once

#include "parameters/panel_outline.h"
#include "text/display_text.h"

#include <QMap>
#include <QScrollArea>
#include <QVBoxLayout>
#include <memory>

namespace driftlab {

class MountEditor;
class NameBox;
class ParameterSection;
class Slider;

/// One ship's parameters with those of its weapons, its effects and the world, in sections that fold.
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParameterPanel(QWidget* parent = nullptr);

    /// Puts it at the very top.
    void addHeader(QWidget* header);
    MountEditor& mountEditor() const { return *m_mountEditor; }

    /// `ship` must be one of those that are `present`.
    void showValues(std::shared_ptr<const Parameters> present, std::shared_ptr<const Parameters> saved,
                    const Id& ship);
    void showLinks(LinkMarks links);
    /// The values in force, of which the `overridden` ones are not the preset's.
    void showInFlight(std::shared_ptr<const Parameters> inFlight, const KeySet& overridden);
    /// Unfolds a weapon's or an effect's section and scrolls to it, whether or not the ship carries it.
    void reveal(const Id& definition, bool wholly = false);
    /// Likewise for one value of the ship that is on show, or of anything else. Its editor gets the keyboard.
    void reveal(const Key& key);

    /// Those that are not folded away.
    std::vector<Slider*> unfoldedSliders() const;
    const std::vector<Key>& unfoldedKeys() const { return m_shownKeys; }

    /// To remember: the names of the folds that are open, and after a "!" of those that have been closed.
    QStringList folds() const;
    void setFolds(const QStringList& names);

signals:
    /// `dragging` edits, up to the next finished(), make one step to undo.
    void edited(const std::vector<driftlab::Setting>& settings, bool dragging);
    void finished();
    /// Other sliders are on show.
    void foldsChanged();

    // As ParameterSection's.
    void baseValueRequested(const driftlab::Key& key);
    void modifierRemovalRequested(const driftlab::Key& key);
    void menuRequested(const driftlab::Id& definition, QPoint position);
    void referenceMenuRequested(const driftlab::Id& weapon, const driftlab::ReferenceSpec* reference,
                                QPoint position);
    void modifierRequested(const driftlab::Id& effect);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const ShipDefinition& ship() const { return m_present->ships[m_ship]; }
    std::optional<Gear> listOtherGear();
    void refresh();
    void scrollTo(const QWidget& part);
    void arrangeSections();
    ParameterSection* makeSection(const SectionOutline& outline);
    void edit(const Setting& setting, bool dragging);

    QScrollArea* m_scroller;
    QVBoxLayout* m_list;
    MountEditor* m_mountEditor;
    NameBox* m_others;
    std::vector<ParameterSection*> m_sections;
    QMap<QString, bool> m_folds; ///< whether each is open, also for sections that are not on show
    std::vector<Key> m_shownKeys;

    std::shared_ptr<const Parameters> m_present = std::make_shared<const Parameters>();
    std::shared_ptr<const Parameters> m_saved = m_present;
    bool m_isStale = false; ///< the values have changed while it was hidden
    LinkMarks m_links;
    std::uint32_t m_ship = 0;   ///< its place
    std::vector<Id> m_otherIds; ///< in the order of their drop-down
    Id m_other;
    std::shared_ptr<const Parameters> m_inFlight = std::make_shared<const Parameters>();
    KeySet m_overridden;
};

} // namespace driftlab
