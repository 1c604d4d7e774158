package bot_test

import (
	"testing"

	"turnkeeper/bot/internal/rig"
	"turnkeeper/bot/internal/standin"
)

func TestNewsDoesNotWaitOutAStalledAnswer(t *testing.T) {
	r := rig.New(t, standin.Options{})
	server := r.AddServer(standin.Server{Name: "Games"})
	channel := r.AddChannel(standin.Channel{Server: server, Name: "table"})
	host := r.AddUser(standin.User{Username: "ann"})
	r.SetMember(server, standin.Member{User: host, Permissions: standin.ManageServer})
	r.Start()

	ctx, signUpSent := r.Context(), make(chan struct{}, 1)
	r.OnRequest(func(request standin.Request) standin.Fault {
		switch request.Route {
		case standin.CreateMessage:
			signUpSent <- struct{}{}
		case standin.Callback:
			select {
			case <-signUpSent:
			case <-ctx.Done():
			}
		}
		return standin.Fault{}
	})
	in, err := r.Run(host, channel, "host open", standin.Args{"game": "rigged"})
	r.Must(err)
	if answer, err := in.Wait(ctx); err != nil || answer.Type != standin.Replied {
		t.Fatalf("the answer that was held until the sign-up was out: %+v, %v", answer, err)
	}
}
