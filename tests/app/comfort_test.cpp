#include "analysis/metrics/metric_table.h"
#include "help/shortcut_sheet.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "shell/language.h"
#include "support/suites.h"
#include "support/window_test.h"
#include "sweeps/plot_view.h"
#include "text/display_text.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QMenuBar>
#include <QTreeWidget>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Is asked only for the text that the translators installed after it lack.
class LastResort : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* /*hint*/, int /*n*/) const override
    {
        if (*context != 'Q' && *text != '\0') // Qt's own contexts are its classes
            lacking += QStringLiteral("%1: %2").arg(context, text);
        return {};
    }

    mutable QStringList lacking;
};

} // namespace

/// The window in Japanese, by keyboard, and to a screen reader.
class ComfortTest : public WindowTest {
    Q_OBJECT

private slots:
    void theLanguageIsTheChosenOneOrElseTheSystems()
    {
        const auto thrustWith = [this](const QStringList& system) {
            const Language language(settings(), system);
            return translated("Thrust");
        };
        QCOMPARE(thrustWith({"ja-JP", "en"}), "推力");
        QCOMPARE(thrustWith({"de-DE", "en-GB", "ja"}), "Thrust");
        trigger("language/ja");
        QVERIFY(window().wantsReopening() && !window().isVisible());
        QCOMPARE(thrustWith({"en-US"}), "推力");
    }

    /// lupdate can file a text under another context than the program asks for, which no check of the file
    /// shows.
    void everyTextThatIsAskedForIsTranslated()
    {
        destroyWindow();
        LastResort lastResort;
        QCoreApplication::installTranslator(&lastResort);
        const Language language(settings(), {"ja"});
        relaunch();
        advance(300);
        settle();
        window().repaint();
        trigger("add_swarm");
        const ShortcutSheet sheet(*window().menuBar(), nullptr);
        for (const ParameterSpec& spec : parameterTable())
            QCOMPARE_NE(translated(spec.help), QString::fromUtf8(spec.help));
        for (const MetricSpec& spec : allMetrics())
            QCOMPARE_NE(translated(spec.help), QString::fromUtf8(spec.help));
        QVERIFY_THROWS_EXCEPTION(Refusal, loadFile(scratch().write("bad.json", "{,}")));
        QCOMPARE(child<QAction>("edit_scenario").iconText(), "シナリオ編集");
        destroyWindow();
        QCOMPARE(lastResort.lacking.join('\n'), "");
    }

    void theSheetListsEveryShortcut()
    {
        QStringList keys;
        onNextDialog<ShortcutSheet>([&](ShortcutSheet& sheet) {
            for (QTreeWidgetItemIterator row(&child<QTreeWidget>({}, &sheet)); *row != nullptr; ++row)
                keys += (*row)->text(1).split(" or ");
            sheet.reject();
        });
        press(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(keys.contains("Alt+E, then L"));
        for (const QAction* action : window().findChildren<QAction*>())
            QVERIFY2(action->shortcut().isEmpty() ||
                         keys.contains(action->shortcut().toString(QKeySequence::NativeText)),
                     qPrintable(action->text()));
    }

    void everyControlHasANameAndIsReachedByTabOrAMenu()
    {
        trigger("add_swarm");
        QStringList faults;
        for (QWidget* widget : window().findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isField =
                widget->inherits("QLineEdit") || widget->inherits("QComboBox") || widget->inherits("QSlider");
            if ((button == nullptr && !isField) || widget->objectName().startsWith("qt_") ||
                widget->parentWidget()->inherits("QLineEdit") ||
                widget->parentWidget()->inherits("QTabBar") || widget->inherits("QTableCornerButton"))
                continue; // parts of Qt's own controls
            const QString name = widget->accessibleName().isEmpty()
                                     ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                     : widget->accessibleName();
            const bool isNamed =
                std::ranges::any_of(name, [](QChar character) { return character.isLetterOrNumber(); });
            if (!isNamed || ((widget->focusPolicy() & Qt::TabFocus) == 0 && widget->actions().isEmpty()))
                faults += QStringLiteral("%1 '%2' in %3")
                              .arg(widget->metaObject()->className(), name,
                                   widget->parent()->metaObject()->className());
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void tabVisitsTheWindowInReadingOrderAndShowsWhereItIs()
    {
        QWidgetList stops;
        do {
            press(Qt::Key_Tab);
            stops += window().focusWidget();
        } while (stops.last() != &view() && stops.size() < 500);
        const QWidgetList expected{&child<QWidget>("top_speed"), &field("ship.thrust"),
                                   &slider("ship.thrust"), &slider("gun.muzzle_velocity"), &view()};
        stops.removeIf([&](QWidget* stop) { return !expected.contains(stop); });
        QCOMPARE(stops, expected);
        QVERIFY(child<QWidget>("focus_ring", &view()).isVisible());
        click(view());
        QTRY_VERIFY(view().findChild<QWidget*>("focus_ring") == nullptr);
    }

    void theKeyboardPansWatchesACaseAndAdoptsACell()
    {
        const Vec2 centre = view().camera().centre();
        press(Qt::Key_Up, Qt::ControlModifier);
        QVERIFY(view().camera().centre().y > centre.y && view().camera().centre().x == centre.x);

        trigger("true_reach");
        settle();
        QTRY_VERIFY(child<QAction>("watch_edge").isEnabled());
        settle();
        press(Qt::Key_W, Qt::ControlModifier);
        settle();
        QVERIFY(window().envelopes().isWatching());
        session().simulation.endPreview();

        trigger("run_sweep");
        settle();
        child<PlotView>("sweep_plot").setFocus();
        const double before = document().parameters().gun().muzzleVelocity;
        press(Qt::Key_Right);
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        QCOMPARE_GT(document().parameters().gun().muzzleVelocity, before);
    }
};

TEST_SUITE(ComfortTest)
#include "comfort_test.moc"
