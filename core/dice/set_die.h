#pragma once

#include "core/dice/dice.h"

namespace periplus {

/// Always shows one face, so that a rule can be asked what that face means.
class SetDie final : public Dice {
public:
    explicit SetDie(int face) : face_(face) {}

    int face(const Die&) override { return face_; }

private:
    int face_;
};

} // namespace periplus
