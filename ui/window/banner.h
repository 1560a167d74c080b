#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace periplus::ui {

/// A line across the window that says what went wrong, or what was saved. It stops nothing.
class Banner : public QFrame {
public:
    Banner();

    void say(const QString& message, const std::function<void()>& retry = {});
    void offerFile(const QString& path);
    /// Hides it, and forgets what it would have tried again.
    void dismiss();

private:
    void present(const char* role, const QString& message, const QString& offer,
                 const std::function<void()>& accept);

    QLabel* message_;
    QPushButton* again_;
    std::function<void()> retry_;
};

} // namespace periplus::ui
