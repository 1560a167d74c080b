#include "ui/window/banner.h"

#include "ui/common/widgets.h"

namespace periplus::ui {

Banner::Banner()
    : message_(label("")), again_(button(tr("Try again"), "retry", [this] {
          const std::function<void()> retry = retry_;
          dismiss();
          if (retry) retry();
      })) {
    setObjectName("banner");
    setProperty("role", "banner");
    QHBoxLayout* line =
        row({message_, again_, button(tr("Close"), "dismiss", [this] { dismiss(); })});
    line->setStretch(0, 1);
    line->setContentsMargins(14, 6, 10, 6);
    setLayout(line);
    hide();
}

void Banner::say(const QString& message, const std::function<void()>& retry) {
    message_->setText(message);
    retry_ = retry;
    again_->setVisible(static_cast<bool>(retry));
    show();
}

void Banner::dismiss() {
    retry_ = {};
    hide();
}

} // namespace periplus::ui
