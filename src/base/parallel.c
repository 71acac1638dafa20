#include "base/parallel.h"

#include <pthread.h>

#include "base/process.h"

/* As much as a main thread has: some systems give other threads too little for a few Battles. */
enum { STACK_BYTES = 8 << 20 };

typedef struct Queue {
    const Jobs *jobs;
    pthread_mutex_t lock;
    int next;
} Queue;

int parallel_core_count(void) {
    return clamp_int(process_core_count(), 1, THREADS_MAX);
}

static void *work(void *argument) {
    Queue *queue = argument;
    const Jobs *jobs = queue->jobs;
    pthread_mutex_lock(&queue->lock);
    while (queue->next < jobs->count) {
        int index = queue->next++;
        pthread_mutex_unlock(&queue->lock);
        jobs->run(jobs->context, index);
        pthread_mutex_lock(&queue->lock);
        jobs->finish(jobs->context, index);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void parallel_run(const Jobs *jobs, int threads) {
    Queue queue = {jobs, PTHREAD_MUTEX_INITIALIZER, 0};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t others[THREADS_MAX];
    int started = 0;
    while (started + 1 < clamp_int(threads, 1, min_int(jobs->count, THREADS_MAX)) &&
           pthread_create(&others[started], &attributes, work, &queue) == 0) {
        started++;
    }
    work(&queue);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
    pthread_attr_destroy(&attributes);
    pthread_mutex_destroy(&queue.lock);
}
