#pragma once

class QMenuBar;

namespace periplus::ui {

class MainWindow;

/// For whatever the window shows now. Without a campaign it has only what needs none.
QMenuBar* makeMenuBar(MainWindow& window);

} // namespace periplus::ui
