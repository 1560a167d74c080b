#pragma once

#include <memory>

class QGuiApplication;

namespace periplus {

/// While one of these lasts, fonts and pictures can be used with no display.
class Graphics {
public:
    Graphics();
    Graphics(const Graphics&) = delete;
    Graphics& operator=(const Graphics&) = delete;
    ~Graphics();

private:
    std::unique_ptr<QGuiApplication> application_; ///< none if the program has one already
};

} // namespace periplus
