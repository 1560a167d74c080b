#pragma once

#include "tests/support/sandbox.h"
#include "ui/common/theme.h"
#include "ui/map/map_view.h"
#include "ui/window/campaign_page.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QTest>

namespace periplus::test {

/// Someone at the window, who finds things by their names and uses only the mouse and the keys.
struct Player : Sandbox {
    /// At the start page.
    Player() {
        QSettings().clear();
        QSettings().setValue("animate", false);
        QSettings().setValue("folder", ui::qs(textOf(path(""))));
        window.resize(1366, 700);
        window.showStartPage();
        window.show();
        activate();
    }

    explicit Player(const Setup& setup) : Player() {
        begin(setup);
        window.open(ui::qs(textOf(path())));
        settle();
    }

    ui::Session& session() { return *window.session(); }
    const Campaign& state() { return session().state(); }
    ui::MapView& map() { return window.page()->map(); }

    static void settle() {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void activate() {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window)) refuse("The window did not become active.");
    }

    /// The first on show with the name.
    template <class Widget = QWidget>
    Widget* find(const QString& name, const QWidget* within = nullptr) {
        settle();
        for (Widget* widget : (within ? within : &window)->findChildren<Widget*>(name))
            if (widget->isVisible()) return widget;
        refuse("Nothing on show is called {}.", name.toStdString());
    }

    void press(const QString& name) {
        QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
        settle();
    }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }

    template <class Thing>
    QPoint at(Thing thing) {
        return map().mapTo(&window, map().positionOf(thing));
    }
    QPoint at(const char* place) { return at(session().map().named(place)); }

    template <class Thing>
    void hover(Thing thing) {
        QTest::mouseMove(window.windowHandle(), at(thing));
        settle();
    }

    template <class Thing>
    void click(Thing thing) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, at(thing));
        settle();
    }

    template <class From, class To>
    void drag(From from, To to) {
        const QPoint start = at(from);
        const QPoint end = at(to);
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(window.windowHandle(), start + QPoint(20, 20));
        QTest::mouseMove(window.windowHandle(), end);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, end);
        settle();
    }

    /// Presses a button that opens a menu, and clicks the item that starts with `text`.
    void choose(const QString& button, const QString& text) {
        press(button);
        pick(text);
    }

    /// The same, from a menu that is open.
    static void pick(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* item : menu ? menu->actions() : QList<QAction*>()) {
            if (!item->text().startsWith(text)) continue;
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
            return settle();
        }
        refuse("No menu offers {}.", text.toStdString());
    }

    /// Everything written on the labels inside a widget.
    QString read(const QString& name) {
        QStringList lines;
        for (const QLabel* label : find(name)->findChildren<QLabel*>())
            if (label->isVisible()) lines << label->text();
        return lines.join('\n');
    }

    ui::MainWindow window{library(), sqliteFiles()};
};

} // namespace periplus::test
