use std::ops::Range;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use futures::FutureExt;
use futures::future::join_all;

use super::*;
use crate::commands::spec::Queue;
use crate::ids::{GuildId, MemberId};
use crate::text::Error;

/// One request from each of these members, with the member's id for its own.
fn fill(queue: &Queues, members: Range<u64>, kind: Queue) -> Vec<Ticket<'_>> {
    members.map(|member| queue.admit(member, MemberId(member), Some(kind)).unwrap().unwrap()).collect()
}

fn refusal(queue: &Queues, member: u64, kind: Queue) -> Option<&'static str> {
    queue.admit(u64::MAX, MemberId(member), Some(kind)).err().map(|error| error.told().id)
}

#[test]
fn the_queue_holds_a_thousand_commands_and_a_finished_one_makes_room() {
    let queue = Queues::new().unwrap();
    let mut tickets = fill(&queue, 0..1000, Queue::Quick);
    assert_eq!(refusal(&queue, 5000, Queue::Quick), Some("busy"));
    tickets.pop();
    assert_eq!(refusal(&queue, 5000, Queue::Quick), None);
    drop(tickets);
    assert!(queue.admitted().is_empty());
}

#[test]
fn a_hundred_fights_shut_out_only_more_fights() {
    let queue = Queues::new().unwrap();
    let _fights = fill(&queue, 0..100, Queue::Long);
    assert_eq!(refusal(&queue, 5000, Queue::Long), Some("busy"));
    assert_eq!(refusal(&queue, 0, Queue::Quick), None);
}

#[test]
fn one_member_gets_ten_places_or_two_fights_however_many_they_ask_for() {
    for (kind, share) in [(Queue::Animated, 10), (Queue::Long, 2)] {
        let queue = Queues::new().unwrap();
        let tickets =
            Vec::from_iter((0..2000).filter_map(|request| queue.admit(request, MemberId(1), Some(kind)).ok()));
        assert_eq!(tickets.len(), share);
        assert_eq!([1, 2].map(|member| refusal(&queue, member, kind)), [Some("busy-member"), None]);
    }
}

#[test]
fn a_request_delivered_twice_is_let_in_once() {
    let queue = Queues::new().unwrap();
    let _first = fill(&queue, 7..8, Queue::Animated);
    assert!(queue.admit(7, MemberId(7), Some(Queue::Animated)).unwrap().is_none());
    assert_eq!(queue.admitted().len(), 1);
}

#[test]
fn animations_are_shed_long_before_commands_are() {
    let queue = Queues::new().unwrap();
    assert_eq!(Vec::from_iter((0..100).filter_map(|_| queue.animation())).len(), 16);
    let backlog = fill(&queue, 0..201, Queue::Quick);
    assert!(queue.animation().is_none());
    assert_eq!(refusal(&queue, 5000, Queue::Animated), None);
    drop(backlog);
    assert!(queue.animation().is_some());
}

#[tokio::test]
async fn a_stopping_queue_lets_nobody_in() {
    let queue = Queues::new().unwrap();
    queue.drain().await;
    assert_eq!(refusal(&queue, 1, Queue::Quick), Some("restarting"));
}

#[tokio::test]
async fn a_lane_takes_work_in_the_order_that_it_came_and_outlives_a_panic() {
    let (queue, order) = (Queues::new().unwrap(), Arc::new(Mutex::new(Vec::new())));
    let lane = queue.lane(Queue::Long);
    assert_eq!(lane.run(Asker::default(), || panic!("on purpose")).await, Err::<(), _>(Error::internal("a panic")));
    let job = |place| {
        let order = order.clone();
        lane.run(Asker::default(), move || order.lock().unwrap().push(place))
    };
    join_all((0..20).map(job)).await;
    assert_eq!(*order.lock().unwrap(), Vec::from_iter(0..20));
}

#[tokio::test]
async fn a_fight_that_never_ends_holds_up_no_other_lane() {
    let queue = Queues::new().unwrap();
    let (release, held) = mpsc::channel();
    let fight = queue.lane(Queue::Long).run(Asker::default(), move || held.recv_timeout(Duration::from_secs(60)));
    let others = async {
        for lane in [&queue.accepting, queue.lane(Queue::Quick), queue.lane(Queue::Animated), queue.lane(Queue::Bulk)] {
            lane.run(Asker::default(), || rayon::join(|| (), || ())).await.unwrap();
        }
        release.send(())
    };
    assert_eq!(tokio::join!(fight, others), (Ok(Ok(())), Ok(())));
}

#[tokio::test]
async fn only_so_many_are_told_at_once_that_the_bot_is_busy() {
    let queue = Queues::new().unwrap();
    let mut turns = join_all((0..200).map(|_| queue.turn_away())).await;
    assert!(turns.iter().all(Option::is_some));
    let mut next = Box::pin(queue.turn_away());
    assert!(next.as_mut().now_or_never().is_none());
    turns.pop();
    assert!(next.await.is_some());
}

#[tokio::test]
async fn guilds_take_turns_and_so_do_the_members_of_one() {
    let (lane, order) = (Lane::new(1, None), Arc::new(Mutex::new(Vec::new())));
    let (release, held) = mpsc::channel();
    let job = |(guild, member)| {
        let order = order.clone();
        let asker = Asker { guild: Some(GuildId(guild)), member: MemberId(member) };
        lane.run(asker, move || order.lock().unwrap().push(member))
    };
    let jobs = [(1, 11), (1, 11), (1, 11), (1, 12), (1, 12), (2, 21), (2, 21)].map(job);
    let _ = tokio::join!(biased; lane.run(Asker::default(), move || held.recv()), join_all(jobs), async { release.send(()) });
    assert_eq!(*order.lock().unwrap(), [11, 21, 12, 21, 11, 12, 11]);
}

#[tokio::test]
async fn one_member_never_holds_every_place() {
    let lane = Lane::new(2, None);
    let (release, held) = mpsc::channel();
    let held = Arc::new(Mutex::new(held));
    let greedy =
        join_all([held.clone(), held].map(|held| {
            lane.run(Asker::default(), move || held.lock().unwrap().recv_timeout(Duration::from_secs(60)))
        }));
    let other = lane.run(Asker { guild: None, member: MemberId(2) }, move || [(); 2].map(|()| release.send(())));
    assert_eq!(tokio::join!(biased; greedy, other).0, [Ok(Ok(())), Ok(Ok(()))]);
}

#[test]
fn keystrokes_and_commands_take_none_of_each_others_places() {
    let queue = Queues::new().unwrap();
    let typed = Vec::from_iter((0..50).filter_map(|request| queue.admit(request, MemberId(1), None).ok()));
    assert_eq!((typed.len(), refusal(&queue, 1, Queue::Quick)), (3, None));
    let _commands = fill(&queue, 100..1100, Queue::Quick);
    assert!(queue.admit(u64::MAX, MemberId(100), None).is_ok());
}
