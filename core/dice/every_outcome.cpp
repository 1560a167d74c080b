#include "core/dice/every_outcome.h"

namespace periplus {

int EveryOutcome::face(const Die& die) {
    if (depth_ == wheels_.size()) wheels_.push_back({1, 1, die.sides});
    Wheel& wheel = wheels_[depth_++];
    while (wheel.last < die.sides && die.repeats(wheel.last + 1)) ++wheel.last;
    weight_ *= static_cast<double>(wheel.last - wheel.first + 1) / die.sides;
    return wheel.first;
}

bool EveryOutcome::next() {
    while (!wheels_.empty() && wheels_.back().last == wheels_.back().sides) wheels_.pop_back();
    if (wheels_.empty()) return false;
    wheels_.back().first = ++wheels_.back().last;
    depth_ = 0;
    weight_ = 1;
    return true;
}

} // namespace periplus
