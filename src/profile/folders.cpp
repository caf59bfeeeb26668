#include "profile/folders.hpp"

namespace kladfall {

Folders Folders::from_environment() {
    return {in(user_config_folder(), "kladfall"), in(user_data_folder(), "kladfall")};
}

std::string login_name() {
    return user_name().empty() ? "Runner" : user_name();
}

} // namespace kladfall
