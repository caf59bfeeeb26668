#pragma once

#include "base/random.hpp"
#include <arpa/inet.h>
#include <atomic>
#include <chrono>
#include <map>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace kladfall {

/// A bad line on the loopback, between one client and a host: it delays each datagram by 75 ms give
/// or take 15, which also reorders them, and drops one in twenty.
class Relay {
public:
    explicit Relay(std::uint16_t host_port) : host_(loopback(host_port)) {
        sockaddr_in own = loopback(0);
        socklen_t size = sizeof own;
        if (bind(socket_, reinterpret_cast<sockaddr*>(&own), size) != 0 ||
            getsockname(socket_, reinterpret_cast<sockaddr*>(&own), &size) != 0) {
            throw std::runtime_error("cannot open the relay");
        }
        own.sin_addr.s_addr = inet_addr("127.0.1.1");
        if (bind(second_socket_, reinterpret_cast<sockaddr*>(&own), size) != 0) {
            throw std::runtime_error("cannot open the relay's second address");
        }
        port_ = ntohs(own.sin_port);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                pump(socket_);
                pump(second_socket_);
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            }
        });
    }
    Relay(const Relay&) = delete;
    Relay(Relay&&) = delete;
    Relay& operator=(const Relay&) = delete;
    Relay& operator=(Relay&&) = delete;
    ~Relay() {
        thread_ = {};
        close(socket_);
        close(second_socket_);
    }

    [[nodiscard]] std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
    /// What is sent here is answered from the first address, as by a host that listens everywhere.
    [[nodiscard]] std::string second_address() const {
        return "127.0.1.1:" + std::to_string(port_);
    }
    [[nodiscard]] int dropped() const { return dropped_; }

private:
    using Clock = std::chrono::steady_clock;

    static sockaddr_in loopback(std::uint16_t port) {
        return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    }

    void pump(int listener) {
        std::string bytes(2048, '\0');
        sockaddr_in from{};
        socklen_t size = sizeof from;
        for (ssize_t got = 0; (got = recvfrom(listener, bytes.data(), bytes.size(), MSG_DONTWAIT,
                                              reinterpret_cast<sockaddr*>(&from), &size)) > 0;) {
            const bool to_host = from.sin_port != host_.sin_port;
            client_ = to_host ? from : client_;
            if (dice_.chance(0.05F)) {
                ++dropped_;
            } else {
                waiting_.emplace(Clock::now() + std::chrono::milliseconds(60 + dice_.below(31)),
                                 std::pair(to_host, bytes.substr(0, got)));
            }
        }
        for (; !waiting_.empty() && waiting_.begin()->first <= Clock::now();
             waiting_.erase(waiting_.begin())) {
            const auto& [to_host, datagram] = waiting_.begin()->second;
            sendto(socket_, datagram.data(), datagram.size(), 0,
                   reinterpret_cast<sockaddr*>(to_host ? &host_ : &client_), sizeof host_);
        }
    }

    int socket_ = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    int second_socket_ = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    std::uint16_t port_ = 0;
    sockaddr_in host_;
    sockaddr_in client_{};
    Random dice_{1};
    std::atomic<int> dropped_ = 0;
    std::multimap<Clock::time_point, std::pair<bool, std::string>> waiting_;
    std::jthread thread_;
};

} // namespace kladfall
