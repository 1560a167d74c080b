#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace periplus::ui {

/// A line across the window that says what went wrong. It stops nothing.
class Banner : public QFrame {
public:
    Banner();

    void say(const QString& message, const std::function<void()>& retry = {});
    /// Hides it, and forgets what it would have tried again.
    void dismiss();

private:
    QLabel* message_;
    QPushButton* again_;
    std::function<void()> retry_;
};

} // namespace periplus::ui
