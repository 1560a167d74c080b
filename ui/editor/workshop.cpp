#include "ui/editor/workshop.h"

#include "core/base/refusal.h"

#include <QKeyEvent>
#include <QMessageBox>
#include <QScreen>

namespace periplus::ui {

Workshop::Workshop(const QString& title, const char* name, QSize size, QWidget* parent)
    : QDialog(parent) {
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(size.boundedTo(screen()->availableSize() - QSize(20, 60)));
    problem_->setObjectName("problem");
}

bool Workshop::attempt(const std::function<void()>& work) {
    say("");
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        say(error.what());
        return false;
    }
}

void Workshop::say(std::string_view text, bool isProblem) {
    problem_->setVisible(isProblem);
    news_->setVisible(!isProblem);
    (isProblem ? problem_ : news_)->setText(qs(text));
}

void Workshop::furnish(QLayout* content, std::initializer_list<QWidget*> buttons) {
    auto* column = new QVBoxLayout(this);
    column->addLayout(content, 1);
    column->addWidget(problem_);
    column->addWidget(news_);
    column->addLayout(row(buttons));
    news_->hide();
}

QPushButton* Workshop::closer(const QString& text) {
    return button(text, "cancel", [this] { reject(); });
}

void Workshop::reject() {
    if (!hasUnkeptWork() ||
        QMessageBox::question(this, windowTitle(), tr("Close, and lose what you have done here?"),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

// Enter ends the typing in a cell, and must not end the dialog too.
void Workshop::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

} // namespace periplus::ui
